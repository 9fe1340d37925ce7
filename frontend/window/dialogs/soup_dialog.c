#include "frontend/window/dialogs/soup_dialog.h"

#include "core/base/str.h"
#include "core/os/system.h"
#include "frontend/ui/widgets.h"

typedef struct {
    Dialog dialog;
    void (*take)(void *client, Soup soup);
    Soup soup;
    Field density, seed;
    int symmetry;
} SoupDialog;

/* Short enough to tell a friend. */
static void roll_seed(SoupDialog *self)
{
    field_set(&self->seed, number_plain(system_entropy() % 1000000).text);
}

static bool read_soup(SoupDialog *self, Soup *soup)
{
    soup->symmetry = (Symmetry)self->symmetry;
    if (!number_parse_real(self->density.text, &soup->density) || soup->density > 100)
        return fail(&self->dialog.problem, "The density must be from 0%% to 100%%");
    if (soup->density > 1) /* the sign was left out */
        soup->density /= 100;
    return number_parse_unsigned(self->seed.text, &soup->seed) ||
           fail(&self->dialog.problem, "The seed must be a whole number from 0 up");
}

static void show(Dialog *dialog)
{
    static const char *const symmetries[] = {"None",      "Mirror",  "2 mirrors",
                                             "Half turn", "Quarter", "Eightfold"};
    SoupDialog *self = (SoupDialog *)dialog;
    Ui *ui = dialog->ui;
    Modal modal = modal_begin(ui, "New random game", 480, 2 * LABELLED_HEIGHT + 34);
    Rect row = rect_cut_top(&modal.content, LABELLED_HEIGHT);
    dialog_field(dialog, rect_cut_left(&row, 120), "Density", &self->density);
    rect_cut_left(&row, 12);
    if (button(ui, dialog_label(dialog, rect_cut_right(&row, 96), ""),
               (ButtonLook){.label = "New seed"}))
        roll_seed(self);
    rect_cut_right(&row, 8);
    dialog_field(dialog, row, "Seed: the same one gives the same soup", &self->seed);
    rect_cut_top(&modal.content, 8);
    choice_row(ui, dialog_label(dialog, rect_cut_top(&modal.content, LABELLED_HEIGHT), "Symmetry"),
               symmetries, LENGTH(symmetries), &self->symmetry);
    dialog_show_problem(dialog, rect_cut_top(&modal.content, 36));

    int answer = modal_buttons(ui, modal, (const char *[]){"Fill the Board", "Cancel"}, 2);
    if (answer == NO_ANSWER || (answer == 0 && !read_soup(self, &self->soup)))
        return;
    dialog_close(dialog);
    if (answer == 0)
        self->take(dialog->client, self->soup);
}

void soup_dialog_open(Dialogs *dialogs, Soup soup, void (*take)(void *client, Soup soup),
                      void *client)
{
    static const DialogKind kind = {sizeof(SoupDialog), .show = show};
    SoupDialog *self = dialog_open(dialogs, &kind, client);
    if (!self)
        return;
    self->take = take;
    self->soup = soup;
    self->symmetry = (int)soup.symmetry;
    char density[32];
    str_format(density, sizeof density, "%.6g%%", 100 * soup.density);
    field_set(&self->density, density);
    roll_seed(self);
}
