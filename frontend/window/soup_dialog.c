/* New Random Game. */
#include "frontend/window/app.h"

#include "core/base/basics.h"
#include "core/base/str.h"
#include "core/os/system.h"
#include "frontend/ui/modal.h"
#include "frontend/ui/widgets.h"

#include <inttypes.h>

enum { DENSITY, SEED };

/* Short enough to tell a friend. */
static void roll_seed(Dialog *dialog)
{
    field_set(&dialog->fields[SEED], number_plain(system_entropy() % 1000000).text);
}

static bool read_soup(Dialog *dialog, Soup *soup)
{
    soup->symmetry = (Symmetry)dialog->choices[0];
    if (!number_parse_real(dialog->fields[DENSITY].text, &soup->density) || soup->density > 100)
        return fail(&dialog->problem, "The density must be from 0%% to 100%%");
    if (soup->density > 1) /* the sign was left out */
        soup->density /= 100;
    return number_parse_unsigned(dialog->fields[SEED].text, &soup->seed) ||
           fail(&dialog->problem, "The seed must be a whole number from 0 up");
}

static void show_soup(App *app)
{
    static const char *const symmetries[] = {"None",      "Mirror",  "2 mirrors",
                                             "Half turn", "Quarter", "Eightfold"};
    Ui *ui = &app->ui;
    Dialog *dialog = &app->dialog;
    Modal modal = modal_begin(ui, "New random game", 480, 2 * LABELLED_HEIGHT + 34);
    Rect row = rect_cut_top(&modal.content, LABELLED_HEIGHT);
    dialog_field(app, rect_cut_left(&row, 120), "Density", &dialog->fields[DENSITY]);
    rect_cut_left(&row, 12);
    if (button(ui, dialog_label(app, rect_cut_right(&row, 96), ""),
               (ButtonLook){.label = "New seed"}))
        roll_seed(dialog);
    rect_cut_right(&row, 8);
    dialog_field(app, row, "Seed: the same one gives the same soup", &dialog->fields[SEED]);
    rect_cut_top(&modal.content, 8);
    choice_row(ui, dialog_label(app, rect_cut_top(&modal.content, LABELLED_HEIGHT), "Symmetry"),
               symmetries, LENGTH(symmetries), &dialog->choices[0]);
    dialog_show_problem(app, rect_cut_top(&modal.content, 36));

    int answer = modal_buttons(ui, modal, (const char *[]){"Fill the Board", "Cancel"}, 2);
    Soup soup = settings_soup(&app->launch.settings, app->frame->grid, 0);
    if (answer == NO_ANSWER || (answer == 0 && !read_soup(dialog, &soup)))
        return;
    if (answer == 0) {
        app->launch.settings.density = soup.density;
        app->symmetry = soup.symmetry;
        app_send(app,
                 (Request){REQUEST_NEW, .grid = app->frame->grid, .has_soup = true, .soup = soup});
        messages_post(&app->messages, MESSAGE_INFO, "The seed is %" PRIu64, soup.seed);
    }
    dialog_close(app);
}

void dialog_open_soup(App *app)
{
    Dialog *dialog = dialog_open(app, show_soup);
    char density[32];
    str_format(density, sizeof density, "%.6g%%", 100 * app->launch.settings.density);
    field_set(&dialog->fields[DENSITY], density);
    roll_seed(dialog);
    dialog->choices[0] = (int)app->symmetry;
}
