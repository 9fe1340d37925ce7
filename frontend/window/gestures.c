#include "frontend/window/gestures.h"

#include "core/base/basics.h"
#include "frontend/window/canvas.h"
#include "frontend/window/selection.h"

enum { MAX_DRAWING_LEVEL = 6, KEY_PAN = 48, LONG_NUDGE = 8 };

/* The camera may have jumped since the last point, and a stroke does not span that. */
static bool is_within_reach(const Segment *segment, int64_t x, int64_t y)
{
    int64_t reach = (int64_t)1 << (MAX_DRAWING_LEVEL + 14);
    return area_contains((Area){x - reach, y - reach, x + reach, y + reach}, segment->from_x,
                         segment->from_y);
}

static void paint_to(App *app, int64_t x, int64_t y)
{
    Segment *last = &app->drag.segment, next = {last->to_x, last->to_y, x, y, last->state, true};
    if (x == last->to_x && y == last->to_y)
        return;
    *last = is_within_reach(&next, x, y) ? next : (Segment){x, y, x, y, last->state, true};
    app_send(app, (Request){REQUEST_PAINT, .segment = *last});
}

static DragKind kind_of_drag(const App *app, int64_t x, int64_t y)
{
    Button button = app->ui.input.button;
    if (button == BUTTON_MIDDLE || (button == BUTTON_LEFT && app->tool == TOOL_MOVE))
        return DRAG_PAN;
    if (button == BUTTON_LEFT && app->tool == TOOL_SELECT)
        return area_contains(app->selection, x, y) ? DRAG_MOVE : DRAG_SELECT;
    return app->ui.input.modifiers & MOD_SHIFT ? DRAG_LINE : DRAG_PAINT;
}

static void begin_drag(App *app, SDL_Point at)
{
    Button button = app->ui.input.button;
    int64_t x = camera_cell_x(&app->camera, at.x), y = camera_cell_y(&app->camera, at.y);
    DragKind kind = kind_of_drag(app, x, y);
    if (app->clip.floats && button != BUTTON_MIDDLE) {
        if (button == BUTTON_LEFT)
            selection_place(app, app->ui.input.modifiers & MOD_SHIFT);
        else
            selection_drop(app);
        return;
    }
    if (kind >= DRAG_PAINT && app->camera.level > MAX_DRAWING_LEVEL) {
        messages_post(&app->messages, MESSAGE_INFO, "Zoom in to draw");
        return;
    }
    app->drag = (Drag){button,
                       kind,
                       at.x,
                       at.y,
                       {x, y, x, y, button == BUTTON_LEFT ? app->brush : 0, false},
                       app->selection};
    if (kind == DRAG_PAINT) {
        app_send(app, (Request){REQUEST_PAINT, .segment = app->drag.segment});
    } else if (kind == DRAG_MOVE) {
        preview_free(app->clip.preview);
        app->clip.preview = NULL;
        selection_send(app, REQUEST_CLIP_AREA);
    } else if (kind == DRAG_SELECT) {
        app->selection = AREA_EMPTY;
    }
}

static void drag_to(App *app, SDL_Point at)
{
    Drag *drag = &app->drag;
    Segment *segment = &drag->segment;
    int64_t x = camera_cell_x(&app->camera, at.x), y = camera_cell_y(&app->camera, at.y);
    switch (drag->kind) {
    case DRAG_PAN:
        canvas_pan(app, at.x - drag->x, at.y - drag->y);
        break;
    case DRAG_SELECT:
        if (at.x != drag->x || at.y != drag->y) /* a plain click selects nothing */
            app->selection = area_intersect(
                grid_area(app->frame->grid),
                area_union((Area){x, y, x, y}, (Area){segment->from_x, segment->from_y,
                                                      segment->from_x, segment->from_y}));
        break;
    case DRAG_MOVE:
        if (selection_exists(app))
            drag->area = selection_keep_on_grid(
                app, area_move(app->selection, x - segment->from_x, y - segment->from_y));
        break;
    case DRAG_PAINT:
        paint_to(app, x, y);
        break;
    case DRAG_LINE:
        if (is_within_reach(segment, x, y))
            *segment = (Segment){segment->from_x, segment->from_y, x, y, segment->state, false};
        break;
    }
    drag->x = at.x;
    drag->y = at.y;
}

static void continue_drag(App *app, SDL_Point at)
{
    Drag *drag = &app->drag;
    const Input *input = &app->ui.input;
    bool ends = input->kind == INPUT_RELEASE && input->button == drag->button;
    if (ends || input->kind == INPUT_MOVE)
        drag_to(app, at);
    if (!ends)
        return;
    drag->button = 0;
    if (drag->kind == DRAG_LINE)
        app_send(app, (Request){REQUEST_PAINT, .segment = drag->segment});
    if (drag->kind == DRAG_MOVE && selection_exists(app) && !area_equal(drag->area, app->selection))
        selection_move_to(app, drag->area);
}

static void take_arrows(App *app)
{
    Ui *ui = &app->ui;
    int shift = ui->input.modifiers & MOD_SHIFT;
    int dx = ui_take_key(ui, SDLK_RIGHT, shift) - ui_take_key(ui, SDLK_LEFT, shift);
    int dy = ui_take_key(ui, SDLK_DOWN, shift) - ui_take_key(ui, SDLK_UP, shift);
    int cells = shift ? LONG_NUDGE : 1,
        pixels = (int)(KEY_PAN * ui->painter.scale) * (shift ? 5 : 1);
    if ((dx || dy) && selection_exists(app) && app->tool == TOOL_SELECT)
        selection_move_to(app, area_move(app->selection, dx * cells, dy * cells));
    else if (dx || dy)
        canvas_pan(app, -dx * pixels, -dy * pixels);
}

void gestures_take_input(App *app, Rect canvas)
{
    Ui *ui = &app->ui;
    SDL_Point at = canvas_pointer(app);
    if (ui->is_blocked || !app->frame->rule)
        app->drag.button = 0;
    else if (app->drag.button)
        continue_drag(app, at);
    else if (ui_is_over(ui, canvas) && ui_take(ui, INPUT_PRESS))
        begin_drag(app, at);

    if (ui_is_over(ui, canvas) && ui_take(ui, INPUT_WHEEL)) {
        app->wheel += ui->input.wheel.y;
        int steps = (int)app->wheel, sideways = (int)(-ui->input.wheel.x * KEY_PAN);
        app->wheel -= (float)steps;
        canvas_zoom_at(app, steps, at.x, at.y);
        if (sideways)
            canvas_pan(app, sideways, 0);
    }
    if (app->clip.floats && ui_take_key(ui, SDLK_RETURN, 0))
        selection_place(app, false);
    take_arrows(app);
}
