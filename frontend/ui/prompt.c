#include "frontend/ui/prompt.h"

#include "core/base/str.h"

#define WIDTH 400.0F

typedef struct {
    Dialog dialog;
    const Prompt *prompt;
    Field field;
} PromptDialog;

static void show(Dialog *dialog)
{
    PromptDialog *self = (PromptDialog *)dialog;
    const Prompt *prompt = self->prompt;
    Ui *ui = dialog->ui;
    Rect measure = {.w = modal_width(ui, WIDTH)};
    float note_height = ui_paragraph(ui, measure, 0, prompt->note) + 8;
    float problem_height = ui_paragraph(ui, measure, 0, dialog->problem.message);
    Modal modal =
        modal_begin(ui, prompt->title, WIDTH, note_height + LABELLED_HEIGHT + 8 + problem_height);
    ui_paragraph(ui, rect_cut_top(&modal.content, note_height), ui->theme->muted, prompt->note);
    dialog_field(dialog, rect_cut_top(&modal.content, LABELLED_HEIGHT), prompt->label,
                 &self->field);
    rect_cut_top(&modal.content, 8);
    ui_paragraph(ui, modal.content, ui->theme->danger, dialog->problem.message);

    int answer = modal_buttons(ui, modal, (const char *[]){prompt->action, "Cancel"}, 2);
    Field typed = self->field;
    if (answer == 1 ||
        (answer == 0 && prompt->take(dialog->client, str_trim(typed.text), &dialog->problem)))
        dialog_close(dialog);
}

void prompt_open(Dialogs *dialogs, const Prompt *prompt, void *client, const char *text,
                 const char *problem)
{
    static const DialogKind kind = {sizeof(PromptDialog), .show = show};
    PromptDialog *self = dialog_open(dialogs, &kind, client);
    if (!self)
        return;
    self->prompt = prompt;
    field_set(&self->field, text);
    error_set(&self->dialog.problem, "%s", problem);
}
