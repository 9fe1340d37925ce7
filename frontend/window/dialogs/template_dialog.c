#include "frontend/window/dialogs/template_dialog.h"

#include "core/base/str.h"
#include "core/rule/build/rule_build.h"
#include "frontend/ui/widgets.h"

enum { MAX_KINDS = 8 };

typedef struct {
    Dialog dialog;
    TakeTemplate *take;
    Field name;
    int kind;
} TemplateDialog;

static void show(Dialog *dialog)
{
    TemplateDialog *self = (TemplateDialog *)dialog;
    Ui *ui = dialog->ui;
    const char *labels[MAX_KINDS];
    int count = 0;
    for (; count < MAX_KINDS && rule_template_at(count); count++)
        labels[count] = rule_template_at(count)->label;

    Modal modal = modal_begin(ui, "New rule from template", 520, 2 * LABELLED_HEIGHT + 122);
    ui_paragraph(ui, rect_cut_top(&modal.content, 44), ui->theme->muted,
                 "A short C file opens in your editor. Each time that you save it, it is compiled "
                 "and the board plays by it.");
    dialog_field(dialog, rect_cut_top(&modal.content, LABELLED_HEIGHT), "Name", &self->name);
    rect_cut_top(&modal.content, 6);
    choice_row(ui, dialog_label(dialog, rect_cut_top(&modal.content, LABELLED_HEIGHT), "Kind"),
               labels, count, &self->kind);
    rect_cut_top(&modal.content, 10);
    dialog_show_problem(dialog, rect_cut_bottom(&modal.content, 20));
    ui_paragraph(ui, modal.content, ui->theme->text, rule_template_at(self->kind)->sentence);

    int answer = modal_buttons(ui, modal, (const char *[]){"Create", "Cancel"}, 2);
    Field typed = self->name;
    const char *name = str_trim(typed.text);
    if (answer == NO_ANSWER || (answer == 0 && !rule_build_check_name(name, &dialog->problem)))
        return;
    dialog_close(dialog);
    if (answer == 0)
        self->take(dialog->client, rule_template_at(self->kind), name);
}

void template_dialog_open(Dialogs *dialogs, TakeTemplate *take, void *client)
{
    static const DialogKind kind = {sizeof(TemplateDialog), .show = show};
    TemplateDialog *self = dialog_open(dialogs, &kind, client);
    if (!self)
        return;
    self->take = take;
    field_set(&self->name, "MyRule");
}
