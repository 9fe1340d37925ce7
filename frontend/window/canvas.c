#include "frontend/window/canvas.h"

#include "core/base/basics.h"
#include "frontend/window/board_view.h"
#include "frontend/window/overlays.h"

#include <math.h>

enum { LARGEST_WHOLE_GRID = 4096, LARGEST_FITTED_CELL = 40, SMALLEST_MARKED_CELL = 4 };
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
    Area life = app->frame->counts.bounds, view = usual_view;
    if (!area_is_empty(life))
        view = area_union(
            life, area_move(view, life.left / 2 + life.right / 2, life.top / 2 + life.bottom / 2));
    fit(app, area_intersect(view, grid_area(app->frame->grid)));
}

void canvas_fit(App *app)
{
    Grid grid = app->frame->grid;
    app->has_leapt = false;
    if (grid_is_finite(grid) && MAX(grid.width, grid.height) <= LARGEST_WHOLE_GRID)
        fit(app, grid_area(grid));
    else
        canvas_fit_pattern(app);
}

/* Unless the player has chosen a view, a leap on the plane takes it along. */
static bool goes_with_leaps(const App *app)
{
    return !area_is_empty(app->fitted) && !grid_is_finite(app->frame->grid);
}

void canvas_follow(App *app)
{
    if (app->switches[FOLLOW_PATTERN] && !area_is_empty(app->frame->counts.bounds)) {
        camera_follow(&app->camera, app->frame->counts.bounds);
        app->fitted = AREA_EMPTY;
    } else if (goes_with_leaps(app)) {
        canvas_fit_pattern(app);
        app->has_leapt = true;
    }
}

void canvas_make_room(App *app, int64_t width, int64_t height)
{
    Camera roomy = app->camera;
    Box box = roomy.box;
    camera_follow(&roomy, (Area){0, 0, width - 1, height - 1});
    while (camera_zoom(&app->camera) > camera_zoom(&roomy)) {
        camera_zoom_at(&app->camera, -1, (box.left + box.right) / 2, (box.top + box.bottom) / 2);
        app->fitted = AREA_EMPTY;
    }
}

void canvas_zoom_at(App *app, int steps, int x, int y)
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
    canvas_zoom_at(app, steps, (box.left + box.right) / 2, (box.top + box.bottom) / 2);
}

void canvas_pan(App *app, int dx, int dy)
{
    camera_pan(&app->camera, dx, dy);
    app->fitted = AREA_EMPTY;
    app->switches[FOLLOW_PATTERN] = false;
}

SDL_Point canvas_pointer(const App *app)
{
    const Ui *ui = &app->ui;
    return (SDL_Point){(int)floorf(ui->pointer.x * ui->painter.scale),
                       (int)floorf(ui->pointer.y * ui->painter.scale)};
}

static bool has_pointer(const App *app)
{
    SDL_Point at = canvas_pointer(app);
    Box box = app->camera.box;
    return at.x >= box.left && at.x < box.right && at.y >= box.top && at.y < box.bottom;
}

void canvas_aimed_cell(const App *app, int64_t *x, int64_t *y)
{
    Box box = app->camera.box;
    SDL_Point at = has_pointer(app)
                       ? canvas_pointer(app)
                       : (SDL_Point){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
    *x = camera_cell_x(&app->camera, at.x);
    *y = camera_cell_y(&app->camera, at.y);
}

bool canvas_pointed_cell(const App *app, int64_t *x, int64_t *y)
{
    canvas_aimed_cell(app, x, y);
    return !app->ui.is_blocked && has_pointer(app) &&
           area_contains(grid_area(app->frame->grid), *x, *y);
}

View canvas_view(const App *app)
{
    bool is_close = app->camera.cell_size >= SMALLEST_MARKED_CELL;
    View view = {camera_viewport(&app->camera, app->frame->grid),
                 .with_next = is_close && app->switches[SHOW_FATES]};
    view.viewport.with_ages = app->switches[SHOW_AGES];
    view.follows =
        app->switches[FOLLOW_PATTERN] || (app->frame->is_hyperspeed && goes_with_leaps(app));
    view.with_probe = is_close && !app->frame->is_running &&
                      canvas_pointed_cell(app, &view.probe_x, &view.probe_y);
    return view;
}

void canvas_draw(App *app, Rect rect)
{
    app->camera.box = paint_box_of(&app->ui.painter, rect);
    if (!area_is_empty(app->fitted))
        fit(app, app->fitted);
    board_view_draw(
        &app->ui.painter, &app->camera, app->frame,
        (BoardLook){&app->palette, app->ui.theme, app->switches[SHOW_GRID_LINES], &app->trails});
    overlays_show(app, rect);
}
