#include "frontend/ui/question.h"

#include <stdarg.h>
#include <stdio.h>

typedef struct {
    Dialog dialog;
    Question question;
    void *about;
    char text[2 * MESSAGE_SIZE];
} QuestionDialog;

static int count_answers(const Question *question)
{
    int count = 0;
    while (count < MAX_ANSWERS && question->answers[count])
        count++;
    return count;
}

static void show(Dialog *dialog)
{
    QuestionDialog *self = (QuestionDialog *)dialog;
    const Question *question = &self->question;
    int count = count_answers(question);
    Modal modal =
        modal_say(dialog->ui, question->title, count < MAX_ANSWERS ? 420 : 460, self->text);
    int answer = modal_buttons(dialog->ui, modal, question->answers, count);
    if (answer == NO_ANSWER)
        return;
    dialog_close(dialog);
    if (question->take)
        question->take(dialog->client, answer, self->about);
}

static void clean_up(Dialog *dialog)
{
    QuestionDialog *self = (QuestionDialog *)dialog;
    if (self->question.forget)
        self->question.forget(self->about);
}

void question_ask(Dialogs *dialogs, const Question *question, void *client, void *about,
                  const char *format, ...)
{
    static const DialogKind kind = {sizeof(QuestionDialog), show, clean_up};
    QuestionDialog *self = dialog_open(dialogs, &kind, client);
    if (!self) {
        if (question->forget)
            question->forget(about);
        return;
    }
    self->question = *question;
    self->about = about;
    dialogs->ui->focus = question->starts_on_last ? count_answers(question) - 1 : 0;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(self->text, sizeof self->text, format, arguments);
    va_end(arguments);
}
