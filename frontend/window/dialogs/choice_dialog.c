#include "frontend/window/dialogs/choice_dialog.h"

#include "core/base/str.h"
#include "frontend/ui/list.h"

#define ROW 28.0F

enum { MOST_ROWS = 12 };

typedef struct {
    Dialog dialog;
    void (*open)(void *client, const char *action, const Value *arguments);
    const char *action;
    Value arguments[MAX_ARGUMENTS + 1];
    PatternList patterns;
    List list;
} ChoiceDialog;

static void draw_row(void *context, int index, Rect row)
{
    const ChoiceDialog *self = context;
    const Ui *ui = self->dialog.ui;
    row = rect_inset(row, 10, 0);
    ui_text(ui, rect_cut_left(&row, 34), FONT_SMALL, ALIGN_LEFT, ui->theme->muted,
            number_plain(index + 1).text);
    ui_text(ui, row, FONT_BODY, ALIGN_LEFT, ui->theme->text, self->patterns.names[index].text);
}

static void show(Dialog *dialog)
{
    ChoiceDialog *self = (ChoiceDialog *)dialog;
    int count = (int)self->patterns.count;
    char title[64];
    str_format(title, sizeof title, "Which of the %s patterns?", number_grouped(count).text);
    Modal modal = modal_begin(dialog->ui, title, 460, 8 + ROW * (float)MIN(count, MOST_ROWS));
    ListEvent event =
        list_show(dialog->ui, modal.content, &self->list, (Rows){count, ROW, "", draw_row, self});
    int answer = modal_buttons(dialog->ui, modal, (const char *[]){"Open", "Cancel"}, 2);
    if (answer == NO_ANSWER && event != LIST_DOUBLE_CLICKED)
        return;
    dialog_close(dialog);
    self->arguments[1].overrides.choice = self->list.selected + 1;
    if (answer != 1)
        self->open(dialog->client, self->action, self->arguments);
}

static void clean_up(Dialog *dialog)
{
    ChoiceDialog *self = (ChoiceDialog *)dialog;
    values_free(self->arguments);
    pattern_list_free(&self->patterns);
}

void choice_dialog_open(Dialogs *dialogs, Request *request,
                        void (*open)(void *client, const char *action, const Value *arguments),
                        void *client)
{
    static const DialogKind kind = {sizeof(ChoiceDialog), show, clean_up};
    ChoiceDialog *self = dialog_open(dialogs, &kind, client);
    if (!self)
        return;
    self->open = open;
    self->action = request->action->name;
    self->patterns = request->result.patterns;
    request->result.type = VALUE_NONE;
    if (!values_copy(self->arguments, request->arguments))
        dialog_close(&self->dialog);
}
