#include "frontend/window/board/selection.h"

#include "core/actions/actions.h"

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
