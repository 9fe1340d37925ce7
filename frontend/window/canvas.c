#include "canvas.h"

#include "basics.h"
#include "board_view.h"

#include <math.h>

enum { LARGEST_WHOLE_GRID = 4096, LARGEST_FITTED_CELL = 40, MAX_DRAWING_LEVEL = 6, KEY_PAN = 48 };
enum { SMALLEST_GRID = 48 }; /* in pixels: zooming out further would only lose it */

/* A small pattern is shown with room around it. */
static const Area usual_view = {-32, -20, 31, 19};

static void fit(App *app, Area area)
{
    app->fitted = area;
    camera_fit(&app->camera, area, (int)(LARGEST_FITTED_CELL * app->ui.painter.scale));
}

void canvas_fit_pattern(App *app)
{
    Area life = app->frame->census.bounds, view = usual_view;
    if (!area_is_empty(life))
        view = area_union(
            life, area_move(view, life.left / 2 + life.right / 2, life.top / 2 + life.bottom / 2));
    fit(app, area_intersect(view, grid_area(app->frame->grid)));
}

void canvas_fit(App *app)
{
    Grid grid = app->frame->grid;
    if (grid_is_finite(grid) && MAX(grid.width, grid.height) <= LARGEST_WHOLE_GRID)
        fit(app, grid_area(grid));
    else
        canvas_fit_pattern(app);
}

void canvas_follow(App *app)
{
    if (!area_is_empty(app->fitted) && !grid_is_finite(app->frame->grid))
        canvas_fit_pattern(app);
}

static void zoom_at(App *app, int steps, int x, int y)
{
    Grid grid = app->frame->grid;
    Coordinate pixels = MAX(grid.width, grid.height) * camera_zoom(&app->camera);
    if (steps < 0 && grid_is_finite(grid) && pixels < SMALLEST_GRID)
        return;
    camera_zoom_at(&app->camera, steps, x, y);
    app->fitted = AREA_EMPTY;
}

void canvas_zoom(App *app, int steps)
{
    Box box = app->camera.box;
    zoom_at(app, steps, (box.left + box.right) / 2, (box.top + box.bottom) / 2);
}

static void pan(App *app, int dx, int dy)
{
    camera_pan(&app->camera, dx, dy);
    app->fitted = AREA_EMPTY;
}

static SDL_Point pointer_pixel(const Ui *ui)
{
    return (SDL_Point){(int)floorf(ui->pointer.x * ui->painter.scale),
                       (int)floorf(ui->pointer.y * ui->painter.scale)};
}

bool canvas_pointed_cell(const App *app, int64_t *x, int64_t *y)
{
    SDL_Point at = pointer_pixel(&app->ui);
    Box box = app->camera.box;
    *x = camera_cell_x(&app->camera, at.x);
    *y = camera_cell_y(&app->camera, at.y);
    return !app->ui.is_blocked && at.x >= box.left && at.x < box.right && at.y >= box.top &&
           at.y < box.bottom && area_contains(grid_area(app->frame->grid), *x, *y);
}

/* Marks the cell that a click would paint. */
static void draw_brush(App *app, Rect rect)
{
    const Camera *camera = &app->camera;
    float scale = app->ui.painter.scale, size = (float)camera->cell_size / scale;
    int64_t x, y;
    if (app->tool != TOOL_DRAW || size < 5 || app->drag.button || !canvas_pointed_cell(app, &x, &y))
        return;
    Painter painter = paint_within(&app->ui.painter, rect);
    Rect cell = {(float)camera_pixel_x(camera, x) / scale, (float)camera_pixel_y(camera, y) / scale,
                 size + 1, size + 1};
    paint_outline(&painter, cell, 0, 1, app->palette.states[app->brush]);
}

void canvas_draw(App *app, Rect rect)
{
    app->camera.box = paint_box_of(&app->ui.painter, rect);
    if (!area_is_empty(app->fitted))
        fit(app, app->fitted);
    board_view_draw(&app->ui.painter, &app->camera, app->frame, &app->palette, app->ui.theme,
                    app->shows_grid_lines);
    draw_brush(app, rect);
}

static void paint_to(App *app, SDL_Point at, bool begins)
{
    Segment *segment = &app->drag.segment;
    int64_t x = camera_cell_x(&app->camera, at.x), y = camera_cell_y(&app->camera, at.y);
    if (!begins && x == segment->to_x && y == segment->to_y)
        return;
    /* The camera may have jumped since the last point, and a stroke does not span that. */
    int64_t reach = (int64_t)1 << (MAX_DRAWING_LEVEL + 14);
    bool joins = !begins && area_contains((Area){x - reach, y - reach, x + reach, y + reach},
                                          segment->to_x, segment->to_y);
    *segment = (Segment){
        joins ? segment->to_x : x, joins ? segment->to_y : y, x, y, segment->state, !begins};
    app_send(app, (Request){REQUEST_PAINT, .segment = *segment});
}

static void begin_drag(App *app, SDL_Point at)
{
    Button button = app->ui.input.button;
    bool pans = button == BUTTON_MIDDLE || (button == BUTTON_LEFT && app->tool == TOOL_MOVE);
    if (!pans && app->camera.level > MAX_DRAWING_LEVEL) {
        messages_post(&app->messages, MESSAGE_INFO, "Zoom in to draw");
        return;
    }
    app->drag = (Drag){button, pans, at.x, at.y, {.state = button == BUTTON_LEFT ? app->brush : 0}};
    if (!pans)
        paint_to(app, at, true);
}

static void continue_drag(App *app, SDL_Point at)
{
    Drag *drag = &app->drag;
    const Input *input = &app->ui.input;
    bool ends = input->kind == INPUT_RELEASE && input->button == drag->button;
    if (!ends && input->kind != INPUT_MOVE)
        return;
    if (drag->pans)
        pan(app, at.x - drag->x, at.y - drag->y);
    else
        paint_to(app, at, false);
    drag->x = at.x;
    drag->y = at.y;
    if (ends)
        drag->button = 0;
}

static void take_arrows(App *app)
{
    Ui *ui = &app->ui;
    int shift = ui->input.modifiers & MOD_SHIFT,
        step = (int)(KEY_PAN * ui->painter.scale) * (shift ? 5 : 1);
    int dx = ui_take_key(ui, SDLK_LEFT, shift) - ui_take_key(ui, SDLK_RIGHT, shift);
    int dy = ui_take_key(ui, SDLK_UP, shift) - ui_take_key(ui, SDLK_DOWN, shift);
    if (dx || dy)
        pan(app, dx * step, dy * step);
}

void canvas_take_input(App *app, Rect rect)
{
    Ui *ui = &app->ui;
    SDL_Point at = pointer_pixel(ui);
    if (ui->is_blocked || !app->frame->rule)
        app->drag.button = 0;
    else if (app->drag.button)
        continue_drag(app, at);
    else if (ui_is_over(ui, rect) && ui_take(ui, INPUT_PRESS))
        begin_drag(app, at);

    if (ui_is_over(ui, rect) && ui_take(ui, INPUT_WHEEL)) {
        app->wheel += ui->input.wheel.y;
        int steps = (int)app->wheel;
        app->wheel -= (float)steps;
        zoom_at(app, steps, at.x, at.y);
        pan(app, (int)(-ui->input.wheel.x * KEY_PAN), 0);
    }
    take_arrows(app);
}
