#include "frontend/window/board/gestures.h"

#include "core/game/figure.h"
#include "frontend/window/board/floating.h"
#include "frontend/window/board/selection.h"
#include "frontend/window/board/strokes.h"

enum { KEY_PAN = 48, LONG_NUDGE = 8 };

static void begin_selecting(Editor *editor, int64_t x, int64_t y)
{
    Drag *drag = &editor->drag;
    drag->grip = selection_grip(editor);
    drag->kind = drag->grip.x || drag->grip.y             ? DRAG_RESIZE
                 : area_contains(editor->selection, x, y) ? DRAG_MOVE
                                                          : DRAG_SELECT;
    if (drag->kind == DRAG_MOVE)
        floating_preview_selection(editor);
    else if (drag->kind == DRAG_SELECT)
        editor->selection = AREA_EMPTY;
}

static void begin_drag(Editor *editor, SDL_Point at)
{
    const Input *input = &editor->canvas->ui->input;
    Button button = input->button;
    if (editor->floating.floats && button != BUTTON_MIDDLE) {
        if (button == BUTTON_LEFT)
            floating_click(editor, input->modifiers & MOD_SHIFT);
        else
            floating_drop(editor);
        return;
    }
    int64_t x, y;
    camera_cell_at(&editor->canvas->camera, at.x, at.y, &x, &y);
    editor->drag =
        (Drag){button, DRAG_PAN, at.x, at.y, {.from_x = x, y}, .area = editor->selection};
    if (button == BUTTON_LEFT && editor->tool == TOOL_SELECT)
        begin_selecting(editor, x, y);
    else if (button == BUTTON_RIGHT || (button == BUTTON_LEFT && editor->tool == TOOL_DRAW))
        strokes_begin(editor, x, y);
}

/* A side goes to the line between cells that is nearest to the pointer, but not past the other. */
static void resize_to(Editor *editor, SDL_Point at)
{
    const Camera *camera = &editor->canvas->camera;
    Area area = editor->drag.area;
    Grip grip = editor->drag.grip;
    int64_t x, y;
    int half = camera->cell_size / 2;
    camera_cell_at(camera, at.x - grip.x * half, at.y - grip.y * half, &x, &y);
    area.left = grip.x < 0 ? MIN(x, area.right) : area.left;
    area.right = grip.x > 0 ? MAX(x, area.left) : area.right;
    area.top = grip.y < 0 ? MIN(y, area.bottom) : area.top;
    area.bottom = grip.y > 0 ? MAX(y, area.top) : area.bottom;
    editor->selection = area_intersect(area, grid_area(editor_grid(editor)));
}

static void drag_to(Editor *editor, SDL_Point at)
{
    Drag *drag = &editor->drag;
    const Segment *segment = &drag->segment;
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
                figure_box((Segment){segment->from_x, segment->from_y, x, .to_y = y}));
        break;
    case DRAG_RESIZE:
        if (selection_exists(editor))
            resize_to(editor, at);
        break;
    case DRAG_MOVE:
        if (selection_exists(editor))
            drag->area = selection_keep_on_grid(
                editor_grid(editor),
                area_move(editor->selection, x - segment->from_x, y - segment->from_y));
        break;
    case DRAG_PAINT:
    case DRAG_FIGURE:
        strokes_continue(editor, x, y);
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
    strokes_end(editor);
    if (drag->kind == DRAG_MOVE && selection_exists(editor) &&
        !area_equal(drag->area, editor->selection))
        selection_move_to(editor, drag->area);
}

static void nudge_selection(Editor *editor, int dx, int dy)
{
    selection_move_to(editor, area_move(editor->selection, dx, dy));
    canvas_reveal(editor->canvas, editor->selection);
}

static void take_arrows(Editor *editor)
{
    Ui *ui = editor->canvas->ui;
    int shift = ui->input.modifiers & MOD_SHIFT;
    int dx = ui_take_key(ui, SDLK_RIGHT, shift) - ui_take_key(ui, SDLK_LEFT, shift);
    int dy = ui_take_key(ui, SDLK_DOWN, shift) - ui_take_key(ui, SDLK_UP, shift);
    int cells = shift ? LONG_NUDGE : 1,
        pixels = (int)(KEY_PAN * ui->painter.scale) * (shift ? 5 : 1);
    if (!dx && !dy)
        return;
    if (editor->floating.floats)
        floating_nudge(editor, dx * cells, dy * cells);
    else if (selection_exists(editor) && editor->tool == TOOL_SELECT)
        nudge_selection(editor, dx * cells, dy * cells);
    else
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
    floating_follow_pointer(editor);
    if (editor->floating.floats && ui_take_key(ui, SDLK_RETURN, 0))
        floating_place(editor, false);
    take_arrows(editor);
}
