#include "frontend/window/board/selection.h"

#include "core/actions/actions.h"

#define GRIP_REACH 6.0F

bool selection_exists(const Editor *editor)
{
    return !area_is_empty(editor->selection);
}

void selection_select_all(Editor *editor)
{
    editor->selection = session_frame(editor->session)->counts.bounds;
    editor->tool = TOOL_SELECT;
}

Area selection_keep_on_grid(Grid grid, Area area)
{
    Area all = grid_area(grid);
    int64_t dx = area.left < all.left     ? all.left - area.left
                 : area.right > all.right ? all.right - area.right
                                          : 0;
    int64_t dy = area.top < all.top         ? all.top - area.top
                 : area.bottom > all.bottom ? all.bottom - area.bottom
                                            : 0;
    return area_move(area, dx, dy);
}

static void move(Editor *editor, Area to, Turn turn)
{
    Grid grid = editor_grid(editor);
    to = selection_keep_on_grid(grid, to);
    Placement placement = {to.left, to.top, .turn = turn};
    action_send(editor->session, "edit.move",
                ARGS(ARG_AREA(editor->selection), ARG_PLACEMENT(placement)));
    if (area_equal(area_intersect(to, grid_area(grid)), to))
        editor->selection = to;
}

void selection_move_to(Editor *editor, Area area)
{
    move(editor, area, TURN_NONE);
}

static bool follow_cells(void *editor, Request *request)
{
    if (request->outcome == REQUEST_DONE)
        ((Editor *)editor)->selection = request->result.area;
    return false;
}

void selection_turn(Editor *editor, Turn turn)
{
    Area area = editor->selection;
    if (editor->canvas->camera.is_hexagonal) {
        action_ask(editor->session, "edit.turn_hexagons",
                   ARGS(ARG_AREA(area), ARG_PLACEMENT((Placement){.turn = turn})),
                   (Then){follow_cells, editor});
        return;
    }
    Error error;
    if (!region_check(area, &error)) {
        messages_post(editor->messages, MESSAGE_ERROR, "%s", error.message);
        return;
    }
    /* The halving rounds towards zero, so four turns end where they began. */
    int64_t shift =
        turn & TURN_SWAP ? ((int64_t)area_width(area) - (int64_t)area_height(area)) / 2 : 0;
    move(editor,
         region_placed(area, (Placement){area.left + shift, area.top - shift, .turn = turn}), turn);
}

void selection_shrink(Editor *editor)
{
    action_ask(editor->session, "edit.shrink", ARGS(ARG_AREA(editor->selection)),
               (Then){follow_cells, editor});
}

void selection_advance(Editor *editor)
{
    action_ask(editor->session, "play.advance_selection", ARGS(ARG_AREA(editor->selection)),
               (Then){follow_cells, editor});
}

/* Inside, the sides leave the middle half, by which even a small selection can be moved. */
static int side_near(int pixel, int from, int to, int reach)
{
    int inward = MIN(reach * 2 / 3, (to - from) / 4);
    return (pixel >= to - inward) - (pixel < from + inward);
}

Grip selection_grip(const Editor *editor)
{
    const Canvas *canvas = editor->canvas;
    Area area = editor->selection;
    if (!selection_exists(editor) || editor->tool != TOOL_SELECT)
        return (Grip){0};
    SDL_Point at = canvas_pointer(canvas);
    int64_t x, y;
    camera_cell_at(&canvas->camera, at.x, at.y, &x, &y);
    y = CLAMP(y, area.top, area.bottom);
    Box box = camera_box_of(&canvas->camera, area);
    Box row = camera_box_of(&canvas->camera, (Area){area.left, y, area.right, y});
    int reach = (int)(GRIP_REACH * canvas->ui->painter.scale);
    if (at.x < row.left - reach || at.x > row.right + reach || at.y < box.top - reach ||
        at.y > box.bottom + reach)
        return (Grip){0};
    return (Grip){side_near(at.x, row.left, row.right, reach),
                  side_near(at.y, box.top, box.bottom, reach)};
}
