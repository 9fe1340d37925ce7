/* A grid of any size and topology. */
#include "frontend/window/app.h"

#include "core/base/basics.h"
#include "core/base/str.h"
#include "frontend/ui/modal.h"
#include "frontend/ui/widgets.h"

enum { WIDTH, HEIGHT, SHIFT };
enum { TORUS, DEAD, KLEIN, CROSS, SPHERE };

static const char *const kinds[] = {"Wrap", "Dead", "Klein", "Cross", "Sphere"};
static const char *const explanations[] = {
    "A torus: what leaves by one edge comes back by the opposite one, moved along by the shift.",
    "Nothing lives beyond the edges.",
    "A Klein bottle: like a torus, but what crosses one pair of edges comes back mirrored.",
    "A cross-surface: what crosses any edge comes back mirrored at the opposite one.",
    "A sphere: a square whose top edge is joined to the left, and the bottom to the right."};

static bool read_side(Dialog *dialog, int index, int64_t *side)
{
    const char *text = dialog->fields[index].text;
    *side = 0;
    return str_same_name(text, "endless") ||
           (number_parse(text, side) && *side >= 0 && *side <= MAX_SIDE) ||
           fail(&dialog->problem, "The %s must be a whole number up to %s, or 0 for no end",
                index ? "height" : "width", number_grouped(MAX_SIDE).text);
}

static bool has_pair(int kind)
{
    return kind == TORUS || kind == KLEIN;
}

static bool read_grid(Dialog *dialog, Grid *grid)
{
    static const Twist twists[] = {TWIST_NONE, TWIST_NONE, TWIST_X, TWIST_BOTH, TWIST_SPHERE};
    int kind = dialog->choices[0];
    bool at_sides = dialog->choices[1];
    *grid =
        (Grid){.wraps = kind != DEAD, .twist = kind == KLEIN && at_sides ? TWIST_Y : twists[kind]};
    if (has_pair(kind) &&
        !number_parse(dialog->fields[SHIFT].text, at_sides ? &grid->shift_y : &grid->shift_x))
        return fail(&dialog->problem, "The shift must be a whole number");
    return read_side(dialog, WIDTH, &grid->width) && read_side(dialog, HEIGHT, &grid->height) &&
           grid_check(*grid, &dialog->problem);
}

static void show_grid_size(App *app)
{
    Ui *ui = &app->ui;
    Dialog *dialog = &app->dialog;
    Modal modal = modal_begin(ui, "Custom grid", 400, 3 * LABELLED_HEIGHT + 84);
    Rect row = rect_cut_top(&modal.content, LABELLED_HEIGHT);
    dialog_field(app, rect_cut_left(&row, row.w / 2 - 6), "Width (0: endless)",
                 &dialog->fields[WIDTH]);
    rect_cut_left(&row, 12);
    dialog_field(app, row, "Height (0: endless)", &dialog->fields[HEIGHT]);
    rect_cut_top(&modal.content, 6);
    choice_row(ui, dialog_label(app, rect_cut_top(&modal.content, LABELLED_HEIGHT), "Edges"), kinds,
               LENGTH(kinds), &dialog->choices[0]);
    rect_cut_top(&modal.content, 8);
    ui_paragraph(ui, rect_cut_top(&modal.content, 42), ui->theme->muted,
                 explanations[dialog->choices[0]]);
    row = rect_cut_top(&modal.content, LABELLED_HEIGHT);
    if (has_pair(dialog->choices[0])) {
        dialog_field(app, rect_cut_left(&row, 110), "Shift", &dialog->fields[SHIFT]);
        rect_cut_left(&row, 12);
        choice_row(
            ui,
            dialog_label(app, row,
                         dialog->choices[0] == KLEIN ? "Mirrored and shifted at" : "Shifted at"),
            (const char *[]){"Top and bottom", "The sides"}, 2, &dialog->choices[1]);
    }
    dialog_show_problem(app, rect_cut_top(&modal.content, 36));

    int answer = modal_buttons(ui, modal, (const char *[]){"Resize", "Cancel"}, 2);
    Grid grid;
    if (answer == NO_ANSWER || (answer == 0 && !read_grid(dialog, &grid)))
        return;
    if (answer == 0)
        app_send(app, (Request){REQUEST_GRID, .grid = grid_settle(grid)});
    dialog_close(app);
}

void dialog_open_grid_size(App *app)
{
    static const int kind_of[] = {TORUS, KLEIN, KLEIN, CROSS, SPHERE};
    Grid grid = grid_is_unbounded(app->frame->grid) ? launch_overrides(&app->launch).grid.usual
                                                    : app->frame->grid;
    Dialog *dialog = dialog_open(app, show_grid_size);
    char shift[24];
    str_format(shift, sizeof shift, "%d", (int)(grid.shift_x + grid.shift_y));
    field_set(&dialog->fields[WIDTH], number_plain(grid.width).text);
    field_set(&dialog->fields[HEIGHT], number_plain(grid.height).text);
    field_set(&dialog->fields[SHIFT], shift);
    dialog->choices[0] = grid.wraps ? kind_of[grid.twist] : DEAD;
    dialog->choices[1] = grid.twist == TWIST_Y || grid.shift_y;
}
