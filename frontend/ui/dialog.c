#include "frontend/ui/dialog.h"

#include <stdlib.h>

static Dialog *first_open(Dialog *dialog)
{
    while (dialog && dialog->is_closed)
        dialog = dialog->below;
    return dialog;
}

void *dialog_open(Dialogs *dialogs, const DialogKind *kind, void *client)
{
    Dialog *dialog = calloc(1, kind->size), *covered = first_open(dialogs->top);
    if (!dialog)
        return NULL;
    if (covered)
        covered->focus = dialogs->ui->focus;
    *dialog = (Dialog){dialogs, dialogs->ui, client, .kind = kind, .below = dialogs->top};
    dialogs->top = dialog;
    dialogs->has_new_top = true;
    dialogs->ui->focus = 0;
    return dialog;
}

void dialog_close(Dialog *dialog)
{
    bool was_topmost = dialog == first_open(dialog->dialogs->top);
    dialog->is_closed = true;
    const Dialog *uncovered = first_open(dialog->below);
    if (was_topmost)
        dialog->dialogs->has_new_top = uncovered != NULL;
    if (was_topmost && uncovered)
        dialog->ui->focus = uncovered->focus;
}

static void free_closed(Dialogs *dialogs)
{
    for (Dialog **link = &dialogs->top, *dialog; (dialog = *link);) {
        if (!dialog->is_closed) {
            link = &dialog->below;
            continue;
        }
        *link = dialog->below;
        if (dialog->kind->clean_up)
            dialog->kind->clean_up(dialog);
        free(dialog);
    }
}

/* The client of a dialog may be another, which lies below it. */
static bool answers_to(const Dialog *dialog, const void *client)
{
    for (const Dialog *below = dialog->below; below; below = below->below)
        dialog = dialog->client == below ? below : dialog;
    return dialog->client == client;
}

void dialogs_close_for(Dialogs *dialogs, const void *client)
{
    for (Dialog *dialog = dialogs->top; dialog; dialog = dialog->below)
        if (!client || answers_to(dialog, client))
            dialog_close(dialog);
    free_closed(dialogs);
}

bool dialogs_are_open(const Dialogs *dialogs)
{
    return first_open(dialogs->top) != NULL;
}

/* Of those that are covered only the nearest is drawn, or the window would grow ever darker. */
void dialogs_show(Dialogs *dialogs)
{
    Dialog *top = first_open(dialogs->top), *covered = top ? first_open(top->below) : NULL;
    dialogs->has_new_top = false;
    dialogs->ui->is_blocked = true;
    if (covered)
        covered->kind->show(covered);
    dialogs->ui->is_blocked = false;
    if (top)
        top->kind->show(top);
    free_closed(dialogs);
}

Rect dialog_label(const Dialog *dialog, Rect rect, const char *label)
{
    const Ui *ui = dialog->ui;
    ui_text(ui, rect_cut_top(&rect, 24), FONT_SMALL, ALIGN_LEFT, ui->theme->muted, label);
    return rect;
}

void dialog_field(Dialog *dialog, Rect rect, const char *label, Field *field)
{
    if (field_edit(dialog->ui, dialog_label(dialog, rect, label), label, field))
        dialog->problem.message[0] = '\0';
}

void dialog_show_problem(const Dialog *dialog, Rect rect)
{
    ui_text(dialog->ui, rect, FONT_SMALL, ALIGN_LEFT, dialog->ui->theme->danger,
            dialog->problem.message);
}
