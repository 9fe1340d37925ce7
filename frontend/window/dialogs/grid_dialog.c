#include "frontend/window/dialogs/grid_dialog.h"

#include "core/actions/actions.h"
#include "core/base/str.h"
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

typedef struct {
    Dialog dialog;
    Field fields[3];
    int kind, at_sides; /* the pair of edges that is mirrored or shifted */
} GridDialog;

static bool read_side(GridDialog *self, int index, int64_t *side)
{
    const char *text = self->fields[index].text;
    *side = 0;
    return str_same_name(text, "endless") ||
           (number_parse(text, side) && *side >= 0 && *side <= MAX_SIDE) ||
           fail(&self->dialog.problem, "The %s must be a whole number up to %s, or 0 for no end",
                index ? "height" : "width", number_grouped(MAX_SIDE).text);
}

static bool has_pair(int kind)
{
    return kind == TORUS || kind == KLEIN;
}

static bool read_grid(GridDialog *self, Grid *grid)
{
    static const Twist twists[] = {TWIST_NONE, TWIST_NONE, TWIST_X, TWIST_BOTH, TWIST_SPHERE};
    int kind = self->kind;
    bool at_sides = self->at_sides;
    *grid =
        (Grid){.wraps = kind != DEAD, .twist = kind == KLEIN && at_sides ? TWIST_Y : twists[kind]};
    if (has_pair(kind) &&
        !number_parse(self->fields[SHIFT].text, at_sides ? &grid->shift_y : &grid->shift_x))
        return fail(&self->dialog.problem, "The shift must be a whole number");
    return read_side(self, WIDTH, &grid->width) && read_side(self, HEIGHT, &grid->height) &&
           grid_check(*grid, &self->dialog.problem);
}

static void show(Dialog *dialog)
{
    GridDialog *self = (GridDialog *)dialog;
    Ui *ui = dialog->ui;
    Modal modal = modal_begin(ui, "Custom grid", 400, 3 * LABELLED_HEIGHT + 84);
    Rect row = rect_cut_top(&modal.content, LABELLED_HEIGHT);
    dialog_field(dialog, rect_cut_left(&row, row.w / 2 - 6), "Width (0: endless)",
                 &self->fields[WIDTH]);
    rect_cut_left(&row, 12);
    dialog_field(dialog, row, "Height (0: endless)", &self->fields[HEIGHT]);
    rect_cut_top(&modal.content, 6);
    choice_row(ui, dialog_label(dialog, rect_cut_top(&modal.content, LABELLED_HEIGHT), "Edges"),
               kinds, LENGTH(kinds), &self->kind);
    rect_cut_top(&modal.content, 8);
    ui_paragraph(ui, rect_cut_top(&modal.content, 42), ui->theme->muted, explanations[self->kind]);
    row = rect_cut_top(&modal.content, LABELLED_HEIGHT);
    if (has_pair(self->kind)) {
        dialog_field(dialog, rect_cut_left(&row, 110), "Shift", &self->fields[SHIFT]);
        rect_cut_left(&row, 12);
        choice_row(ui,
                   dialog_label(dialog, row,
                                self->kind == KLEIN ? "Mirrored and shifted at" : "Shifted at"),
                   (const char *[]){"Top and bottom", "The sides"}, 2, &self->at_sides);
    }
    dialog_show_problem(dialog, rect_cut_top(&modal.content, 36));

    int answer = modal_buttons(ui, modal, (const char *[]){"Resize", "Cancel"}, 2);
    Grid grid;
    if (answer == NO_ANSWER || (answer == 0 && !read_grid(self, &grid)))
        return;
    if (answer == 0)
        action_send(dialog->client, "grid.set", ARGS(ARG_GRID(grid_settle(grid))));
    dialog_close(dialog);
}

void grid_dialog_open(Dialogs *dialogs, Session *session, Grid grid)
{
    static const DialogKind kind = {sizeof(GridDialog), .show = show};
    static const int kind_of[] = {TORUS, KLEIN, KLEIN, CROSS, SPHERE};
    GridDialog *self = dialog_open(dialogs, &kind, session);
    if (!self)
        return;
    char shift[24];
    str_format(shift, sizeof shift, "%d", (int)(grid.shift_x + grid.shift_y));
    field_set(&self->fields[WIDTH], number_plain(grid.width).text);
    field_set(&self->fields[HEIGHT], number_plain(grid.height).text);
    field_set(&self->fields[SHIFT], shift);
    self->kind = grid.wraps ? kind_of[grid.twist] : DEAD;
    self->at_sides = grid.twist == TWIST_Y || grid.shift_y;
}
