/* The dialogs that ask what is to become of somebody's work. */
#include "core/base/basics.h"
#include "core/base/str.h"
#include "frontend/ui/modal.h"
#include "frontend/window/document.h"

static void show_unsaved(App *app)
{
    Ui *ui = &app->ui;
    char text[400];
    str_format(text, sizeof text, "%s has changes that will be lost if you quit without saving.",
               document_name(app));
    Modal modal = modal_say(ui, "Save before quitting?", 400, text);
    int answer = modal_buttons(ui, modal, (const char *[]){"Save", "Don't Save", "Cancel"}, 3);
    if (answer == NO_ANSWER)
        return;
    dialog_close(app);
    app->is_done = answer == 1;
    app->quits_after_save = answer == 0;
    if (answer == 0)
        document_save(app);
}

void dialog_open_unsaved(App *app)
{
    dialog_open(app, show_unsaved);
}

static void show_lost_drawing(App *app)
{
    Modal modal = modal_say(&app->ui, "Quit and lose a drawing?", 400,
                            "An earlier board has a drawing that was never saved. Until you quit, "
                            "Undo can bring it back.");
    int answer = modal_buttons(&app->ui, modal, (const char *[]){"Quit", "Cancel"}, 2);
    app->is_done = answer == 0;
    if (answer != NO_ANSWER)
        dialog_close(app);
}

void dialog_open_lost_drawing(App *app)
{
    dialog_open(app, show_lost_drawing);
}

static void show_recovery(App *app)
{
    Orphan orphan = *(Orphan *)app->dialog.own;
    char text[600];
    str_format(text, sizeof text,
               "Life was ended while %s had changes that were not saved. They were kept.",
               orphan.origin.text[0] ? path_name(orphan.origin.text) : "an untitled board");
    Modal modal = modal_say(&app->ui, "Bring back your work?", 400, text);
    int answer =
        modal_buttons(&app->ui, modal, (const char *[]){"Bring Back", "Discard", "Not Now"}, 3);
    if (answer == NO_ANSWER)
        return;
    dialog_close(app);
    AutosaveFolder store;
    Error ignored;
    if (answer == 0) {
        document_open(app, REQUEST_RECOVER, orphan.folder.text);
    } else if (answer == 1 && autosave_folder_claim(&store, orphan.folder.text, &ignored)) {
        autosave_folder_demolish(&store);
        dialog_offer_recovery(app);
    }
}

bool dialog_offer_recovery(App *app)
{
    Orphan found, *kept = autosave_folder_find_orphan(&found)
                              ? dialog_open_with(app, show_recovery, sizeof found, NULL)
                              : NULL;
    if (kept)
        *kept = found;
    return kept;
}

static void show_missing_rule(App *app)
{
    char text[MESSAGE_SIZE + 400];
    str_format(text, sizeof text,
               "%s.\n\nIts cells can be opened under %s instead. The file stays as it is.",
               app->dialog.problem.message,
               app->frame->rule ? app->frame->rule->name : "another rule");
    Modal modal = modal_say(&app->ui, "This pattern's rule is missing", 460, text);
    int answer = modal_buttons(&app->ui, modal, (const char *[]){"Open the Cells", "Cancel"}, 2);
    if (answer == 0)
        document_open_under_this_rule(app);
    if (answer != NO_ANSWER)
        dialog_close(app);
}

void dialog_open_missing_rule(App *app, const char *cause)
{
    error_set(&dialog_open(app, show_missing_rule)->problem, "%s", cause);
}

static int64_t grown_side(int64_t side, int64_t needed)
{
    return side ? MAX(side, (needed + MAX(needed / 4, 48) + 15) / 16 * 16) : 0;
}

static void show_grow_grid(App *app)
{
    const Preview *pattern = app->clip.preview;
    if (!pattern) {
        dialog_close(app);
        return;
    }
    Grid grid = app->frame->grid;
    grid.width = grown_side(grid.width, pattern->width);
    grid.height = grown_side(grid.height, pattern->height);
    if (grid.twist == TWIST_SPHERE)
        grid.width = MAX(grid.width, grid.height);
    grid = MAX(grid.width, grid.height) > MAX_SIDE ? (Grid){0} : grid_settle(grid);
    char text[300];
    str_format(
        text, sizeof text,
        "The pattern is %s × %s, which is larger than this grid. It would fit on this one: %s.",
        number_grouped(pattern->width).text, number_grouped(pattern->height).text,
        grid_describe(grid).text);
    int answer = modal_buttons(&app->ui, modal_say(&app->ui, "Grow the grid?", 400, text),
                               (const char *[]){"Grow", "Cancel"}, 2);
    if (answer == 0)
        app_send(app, (Request){REQUEST_GRID, .grid = grid});
    app->clip.floats = answer != 1;
    if (answer != NO_ANSWER)
        dialog_close(app);
}

void dialog_open_grow_grid(App *app)
{
    dialog_open(app, show_grow_grid);
}
