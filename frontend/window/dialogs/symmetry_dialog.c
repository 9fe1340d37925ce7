#include "frontend/window/dialogs/symmetry_dialog.h"

#include "frontend/ui/widgets.h"

#define ROW_HEIGHT 34.0F
enum { ROWS = 8 };

typedef struct {
    Dialog dialog;
    Traits traits;
    const SoupSymmetry *current;
    TakeSymmetry *take;
    bool has_been_shown;
} SymmetryDialog;

static bool show_choice(const SymmetryDialog *self, const SoupSymmetry *symmetry, Rect rect)
{
    Ui *ui = self->dialog.ui;
    bool suits = soup_symmetry_suits(symmetry, &self->traits);
    if (symmetry == self->current && !self->has_been_shown)
        ui->focus = ui->focus_count;
    bool is_taken = button(ui, rect,
                           (ButtonLook){"", suits ? symmetry->words : "This rule does not keep it",
                                        .is_chosen = symmetry == self->current,
                                        .is_disabled = !suits, .takes_focus = true});
    rect = rect_inset(rect, 10, 0);
    ui_text(ui, rect_cut_left(&rect, 58), FONT_BOLD, ALIGN_LEFT,
            suits ? ui->theme->text : ui->theme->disabled, symmetry->name);
    ui_text(ui, rect, FONT_BODY, ALIGN_LEFT, suits ? ui->theme->muted : ui->theme->disabled,
            symmetry->words);
    return is_taken;
}

static void show(Dialog *dialog)
{
    SymmetryDialog *self = (SymmetryDialog *)dialog;
    Modal modal = modal_begin(dialog->ui, "Symmetry of the soups", 560, ROWS * ROW_HEIGHT);
    Rect all = modal.content;
    float height = all.h / ROWS, width = (all.w + 8) / 2;
    const SoupSymmetry *taken = NULL;
    for (int i = 0; soup_symmetries[i].name; i++) {
        int column = i / ROWS;
        Rect rect = {all.x + width * (float)column, all.y + height * (float)(i % ROWS), width - 8,
                     height - 4};
        taken = show_choice(self, &soup_symmetries[i], rect) ? &soup_symmetries[i] : taken;
    }
    self->has_been_shown = true;
    if (modal_buttons(dialog->ui, modal, (const char *[]){"Cancel"}, 1) != NO_ANSWER || taken)
        dialog_close(dialog);
    if (taken)
        self->take(dialog->client, taken);
}

void symmetry_dialog_open(Dialogs *dialogs, const Traits *traits, const SoupSymmetry *current,
                          TakeSymmetry *take, void *client)
{
    static const DialogKind kind = {sizeof(SymmetryDialog), .show = show};
    SymmetryDialog *self = dialog_open(dialogs, &kind, client);
    if (!self)
        return;
    self->traits = *traits;
    self->current = current;
    self->take = take;
}
