/* Opening and closing dialogs, and the small ones that ask for something. */
#include "app.h"

#include "basics.h"
#include "document.h"
#include "modal.h"
#include "str.h"
#include "widgets.h"

#include <stdlib.h>

#define FIELD_HEIGHT 32.0F
#define LABEL_HEIGHT 24.0F
#define PROBLEM_HEIGHT 28.0F

Dialog *dialog_open(App *app, void (*show)(App *app))
{
    dialog_close(app);
    app->dialog.show = show;
    app->menu_state.depth = 0;
    app->ui.focus = 0;
    return &app->dialog;
}

void dialog_close(App *app)
{
    free(app->dialog.browser.entries);
    app->dialog = (Dialog){0};
}

void dialog_show_problem(App *app, Rect rect)
{
    ui_text(&app->ui, rect, FONT_SMALL, ALIGN_LEFT, app->ui.theme->danger,
            app->dialog.problem.message);
}

static void labelled_field(App *app, Rect rect, const char *label, Field *field)
{
    Ui *ui = &app->ui;
    ui_text(ui, rect_cut_top(&rect, LABEL_HEIGHT), FONT_SMALL, ALIGN_LEFT, ui->theme->muted, label);
    if (field_edit(ui, rect, label, field))
        app->dialog.problem.message[0] = '\0';
}

static bool read_side(Dialog *dialog, int index, int64_t *side)
{
    return (number_parse(dialog->fields[index].text, side) && *side >= 1 && *side <= MAX_SIDE) ||
           fail(&dialog->problem, "The %s must be a whole number from 1 to %s",
                index ? "height" : "width", number_grouped(MAX_SIDE).text);
}

static void show_grid_size(App *app)
{
    static const char *const edges[] = {"Edges wrap", "Dead edges"};
    Ui *ui = &app->ui;
    Dialog *dialog = &app->dialog;
    Modal modal = modal_begin(ui, "Custom size", 360,
                              LABEL_HEIGHT + 2 * FIELD_HEIGHT + 16 + PROBLEM_HEIGHT - 10);
    Rect sides = rect_cut_top(&modal.content, LABEL_HEIGHT + FIELD_HEIGHT);
    labelled_field(app, rect_cut_left(&sides, sides.w / 2 - 6), "Width", &dialog->fields[0]);
    rect_cut_left(&sides, 12);
    labelled_field(app, sides, "Height", &dialog->fields[1]);
    rect_cut_top(&modal.content, 16);
    choice_row(ui, rect_cut_top(&modal.content, FIELD_HEIGHT), edges, LENGTH(edges),
               &dialog->choice);
    dialog_show_problem(app, rect_cut_top(&modal.content, PROBLEM_HEIGHT + 4));

    int answer = modal_buttons(ui, modal, (const char *[]){"Resize", "Cancel"}, 2);
    Grid grid = {.wraps = dialog->choice == 0};
    if (answer == 0 && (!read_side(dialog, 0, &grid.width) || !read_side(dialog, 1, &grid.height)))
        return;
    if (answer == 0)
        app_send(app, (Request){REQUEST_GRID, .grid = grid});
    if (answer != NO_ANSWER)
        dialog_close(app);
}

void dialog_open_grid_size(App *app)
{
    Grid grid = grid_is_finite(app->frame->grid) ? app->frame->grid
                                                 : launch_overrides(&app->launch).grid.usual;
    Dialog *dialog = dialog_open(app, show_grid_size);
    field_set(&dialog->fields[0], number_plain(grid.width).text, SIZE_MAX);
    field_set(&dialog->fields[1], number_plain(grid.height).text, SIZE_MAX);
    dialog->choice = !grid.wraps;
}

static void show_prompt(App *app)
{
    Ui *ui = &app->ui;
    Dialog *dialog = &app->dialog;
    const Prompt *prompt = dialog->prompt;
    Rect measure = {.w = modal_width(ui, 400)};
    float note_height = ui_paragraph(ui, measure, 0, prompt->note) + 8;
    float problem_height = ui_paragraph(ui, measure, 0, dialog->problem.message);
    Modal modal = modal_begin(ui, prompt->title, 400,
                              note_height + LABEL_HEIGHT + FIELD_HEIGHT + 8 + problem_height);
    ui_paragraph(ui, rect_cut_top(&modal.content, note_height), ui->theme->muted, prompt->note);
    labelled_field(app, rect_cut_top(&modal.content, LABEL_HEIGHT + FIELD_HEIGHT), prompt->label,
                   &dialog->fields[0]);
    rect_cut_top(&modal.content, 8);
    ui_paragraph(ui, modal.content, ui->theme->danger, dialog->problem.message);

    int answer = modal_buttons(ui, modal, (const char *[]){prompt->action, "Cancel"}, 2);
    Field typed = dialog->fields[0];
    if (answer == NO_ANSWER ||
        (answer == 0 && !prompt->take(app, str_trim(typed.text), &dialog->problem)))
        return;
    if (answer == 0 && prompt->may_come_back)
        dialog->show = NULL;
    else
        dialog_close(app);
}

void dialog_open_prompt(App *app, const Prompt *prompt, const char *text)
{
    Dialog *dialog = dialog_open(app, show_prompt);
    dialog->prompt = prompt;
    field_set(&dialog->fields[0], text, SIZE_MAX);
}

bool dialog_take_notice(App *app, const Notice *notice)
{
    Dialog *dialog = &app->dialog;
    if (dialog->show || !dialog->prompt || dialog->prompt->request != notice->request ||
        notice->kind == NOTICE_WARNING)
        return false;
    if (notice->kind != NOTICE_FAILED) {
        dialog_close(app);
        return false;
    }
    dialog->show = show_prompt;
    app->ui.focus = 0;
    error_set(&dialog->problem, "%s", notice->text);
    return true;
}

static bool take_generation(App *app, const char *text, Error *problem)
{
    int64_t generation;
    if (!number_parse(text, &generation) || generation < 0 || generation > MAX_GENERATION)
        return fail(problem, "It must be a whole number from 0 to 2^62");
    app_send(app, (Request){REQUEST_GO_TO, .number = generation});
    return true;
}

void dialog_open_go_to(App *app)
{
    static const Prompt prompt = {"Go to generation",
                                  "On the unbounded grid, HashLife may take a long way at once. It "
                                  "does not count births, deaths or ages.",
                                  "Generation (round), such as 5000, 1e9 or 2^30", "Go",
                                  .take = take_generation};
    dialog_open_prompt(app, &prompt, number_plain(app->frame->generation).text);
}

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
