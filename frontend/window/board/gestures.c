#include "frontend/window/board/gestures.h"

#include "core/actions/actions.h"
#include "frontend/window/board/floating.h"
#include "frontend/window/board/selection.h"

enum { MAX_DRAWING_LEVEL = 6, KEY_PAN = 48, LONG_NUDGE = 8 };

/* The camera may have jumped since the last point, and a stroke does not span that. */
static bool is_within_reach(const Segment *segment, int64_t x, int64_t y)
{
    int64_t reach = (int64_t)1 << (MAX_DRAWING_LEVEL + 14);
    return area_contains((Area){x - reach, y - reach, x + reach, y + reach}, segment->from_x,
                         segment->from_y);
}

static void paint(const Editor *editor, Segment segment)
{
    action_send(editor->session, "edit.paint", ARGS(ARG_SEGMENT(segment)));
}

static void paint_to(Editor *editor, int64_t x, int64_t y)
{
    Segment *last = &editor->drag.segment, next = {last->to_x, last->to_y, x, y, last->state, true};
    if (x == last->to_x && y == last->to_y)
        return;
    *last = is_within_reach(&next, x, y) ? next : (Segment){x, y, x, y, last->state, true};
    paint(editor, *last);
}

static DragKind kind_of_drag(const Editor *editor, int64_t x, int64_t y)
{
    Button button = editor->canvas->ui->input.button;
    if (button == BUTTON_MIDDLE || (button == BUTTON_LEFT && editor->tool == TOOL_MOVE))
        return DRAG_PAN;
    if (button == BUTTON_LEFT && editor->tool == TOOL_SELECT)
        return area_contains(editor->selection, x, y) ? DRAG_MOVE : DRAG_SELECT;
    return editor->canvas->ui->input.modifiers & MOD_SHIFT ? DRAG_LINE : DRAG_PAINT;
}

static void begin_drag(Editor *editor, SDL_Point at)
{
    Button button = editor->canvas->ui->input.button;
    int64_t x, y;
    camera_cell_at(&editor->canvas->camera, at.x, at.y, &x, &y);
    DragKind kind = kind_of_drag(editor, x, y);
    if (editor->floating.floats && button != BUTTON_MIDDLE) {
        if (button == BUTTON_LEFT)
            floating_place(editor, editor->canvas->ui->input.modifiers & MOD_SHIFT);
        else
            floating_drop(editor);
        return;
    }
    if (kind >= DRAG_PAINT && editor->canvas->camera.level > MAX_DRAWING_LEVEL) {
        messages_post(editor->messages, MESSAGE_INFO, "Zoom in to draw");
        return;
    }
    editor->drag = (Drag){button,
                          kind,
                          at.x,
                          at.y,
                          {x, y, x, y, button == BUTTON_LEFT ? editor->brush : 0, false},
                          editor->selection};
    if (kind == DRAG_PAINT) {
        paint(editor, editor->drag.segment);
    } else if (kind == DRAG_MOVE) {
        floating_preview_selection(editor);
    } else if (kind == DRAG_SELECT) {
        editor->selection = AREA_EMPTY;
    }
}

static void drag_to(Editor *editor, SDL_Point at)
{
    Drag *drag = &editor->drag;
    Segment *segment = &drag->segment;
    int64_t x, y;
    camera_cell_at(&editor->canvas->camera, at.x, at.y, &x, &y);
    switch (drag->kind) {
    case DRAG_PAN:
        canvas_pan(editor->canvas, at.x - drag->x, at.y - drag->y);
        break;
    case DRAG_SELECT:
        if (at.x != drag->x || at.y != drag->y) /* a plain click selects nothing */
            editor->selection = area_intersect(
                grid_area(editor_grid(editor)),
                area_union((Area){x, y, x, y}, (Area){segment->from_x, segment->from_y,
                                                      segment->from_x, segment->from_y}));
        break;
    case DRAG_MOVE:
        if (selection_exists(editor))
            drag->area = selection_keep_on_grid(
                editor_grid(editor),
                area_move(editor->selection, x - segment->from_x, y - segment->from_y));
        break;
    case DRAG_PAINT:
        paint_to(editor, x, y);
        break;
    case DRAG_LINE:
        if (is_within_reach(segment, x, y))
            *segment = (Segment){segment->from_x, segment->from_y, x, y, segment->state, false};
        break;
    }
    drag->x = at.x;
    drag->y = at.y;
}

static void continue_drag(Editor *editor, SDL_Point at)
{
    Drag *drag = &editor->drag;
    const Input *input = &editor->canvas->ui->input;
    bool ends = input->kind == INPUT_RELEASE && input->button == drag->button;
    if (ends || input->kind == INPUT_MOVE)
        drag_to(editor, at);
    if (!ends)
        return;
    drag->button = 0;
    if (drag->kind == DRAG_LINE)
        paint(editor, drag->segment);
    if (drag->kind == DRAG_MOVE && selection_exists(editor) &&
        !area_equal(drag->area, editor->selection))
        selection_move_to(editor, drag->area);
}

static void take_arrows(Editor *editor)
{
    Ui *ui = editor->canvas->ui;
    int shift = ui->input.modifiers & MOD_SHIFT;
    int dx = ui_take_key(ui, SDLK_RIGHT, shift) - ui_take_key(ui, SDLK_LEFT, shift);
    int dy = ui_take_key(ui, SDLK_DOWN, shift) - ui_take_key(ui, SDLK_UP, shift);
    int cells = shift ? LONG_NUDGE : 1,
        pixels = (int)(KEY_PAN * ui->painter.scale) * (shift ? 5 : 1);
    if ((dx || dy) && selection_exists(editor) && editor->tool == TOOL_SELECT)
        selection_move_to(editor, area_move(editor->selection, dx * cells, dy * cells));
    else if (dx || dy)
        canvas_pan(editor->canvas, -dx * pixels, -dy * pixels);
}

void gestures_take_input(Editor *editor, Rect rect)
{
    Ui *ui = editor->canvas->ui;
    SDL_Point at = canvas_pointer(editor->canvas);
    if (ui->is_blocked || !canvas_frame(editor->canvas)->rule)
        editor->drag.button = 0;
    else if (editor->drag.button)
        continue_drag(editor, at);
    else if (ui_is_over(ui, rect) && ui_take(ui, INPUT_PRESS))
        begin_drag(editor, at);

    if (ui_is_over(ui, rect) && ui_take(ui, INPUT_WHEEL)) {
        editor->wheel += ui->input.wheel.y;
        int steps = (int)editor->wheel, sideways = (int)(-ui->input.wheel.x * KEY_PAN);
        editor->wheel -= (float)steps;
        canvas_zoom_at(editor->canvas, steps, at.x, at.y);
        if (sideways)
            canvas_pan(editor->canvas, sideways, 0);
    }
    if (editor->floating.floats && ui_take_key(ui, SDLK_RETURN, 0))
        floating_place(editor, false);
    take_arrows(editor);
}
