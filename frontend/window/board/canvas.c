#include "frontend/window/board/canvas.h"

#include "frontend/window/board/board_view.h"

#include <math.h>
#include <stdlib.h>

enum { LARGEST_WHOLE_GRID = 4096, LARGEST_FITTED_CELL = 40, SMALLEST_MARKED_CELL = 4 };
enum { SMALLEST_GRID = 48 }; /* in pixels: zooming out further would only lose it */

/* A small pattern is shown with room around it. */
static const Area usual_view = {-32, -20, 31, 19};

Canvas canvas_make(Ui *ui, Session *session)
{
    return (Canvas){ui, session, .switches = {[SHOW_GRID_LINES] = true, [SHOW_ICONS] = true},
                    .camera.cell_size = 10, .fitted = AREA_EMPTY};
}

void canvas_free(Canvas *canvas)
{
    trails_clear(&canvas->trails);
    icon_sheet_free(&canvas->icons);
}

void canvas_look_like(Canvas *canvas, const Canvas *model)
{
    Session *session = canvas->session;
    IconSheet icons = canvas->icons;
    trails_clear(&canvas->trails);
    *canvas = *model;
    canvas->session = session;
    canvas->icons = icons;
    canvas->trails = (Trails){0};
}

static void fit(Canvas *canvas, Area area)
{
    canvas->fitted = area;
    camera_fit(&canvas->camera, area, (int)(LARGEST_FITTED_CELL * canvas->ui->painter.scale));
}

void canvas_fit_pattern(Canvas *canvas)
{
    Area life = canvas_frame(canvas)->counts.bounds, view = usual_view;
    if (!area_is_empty(life))
        view = area_union(
            life, area_move(view, life.left / 2 + life.right / 2, life.top / 2 + life.bottom / 2));
    fit(canvas, area_intersect(view, grid_area(canvas_frame(canvas)->grid)));
}

void canvas_fit(Canvas *canvas)
{
    Grid grid = canvas_frame(canvas)->grid;
    canvas->has_leapt = false;
    if (grid_is_finite(grid) && MAX(grid.width, grid.height) <= LARGEST_WHOLE_GRID)
        fit(canvas, grid_area(grid));
    else
        canvas_fit_pattern(canvas);
}

/* Unless the player has chosen a view, a leap on the plane takes it along. */
static bool goes_with_leaps(const Canvas *canvas)
{
    return !area_is_empty(canvas->fitted) && !grid_is_finite(canvas_frame(canvas)->grid);
}

void canvas_follow(Canvas *canvas)
{
    if (canvas->switches[FOLLOW_PATTERN] && !area_is_empty(canvas_frame(canvas)->counts.bounds)) {
        camera_follow(&canvas->camera, canvas_frame(canvas)->counts.bounds);
        canvas->fitted = AREA_EMPTY;
    } else if (goes_with_leaps(canvas)) {
        canvas_fit_pattern(canvas);
        canvas->has_leapt = true;
    }
}

void canvas_make_room(Canvas *canvas, int64_t width, int64_t height)
{
    Camera roomy = canvas->camera;
    Box box = roomy.box;
    camera_follow(&roomy, (Area){0, 0, width - 1, height - 1});
    while (camera_zoom(&canvas->camera) > camera_zoom(&roomy)) {
        camera_zoom_at(&canvas->camera, -1, (box.left + box.right) / 2, (box.top + box.bottom) / 2);
        canvas->fitted = AREA_EMPTY;
    }
}

void canvas_zoom_at(Canvas *canvas, int steps, int x, int y)
{
    Grid grid = canvas_frame(canvas)->grid;
    Coordinate pixels = MAX(grid.width, grid.height) * camera_zoom(&canvas->camera);
    if (steps < 0 && grid_is_finite(grid) && pixels < SMALLEST_GRID)
        return;
    camera_zoom_at(&canvas->camera, steps, x, y);
    canvas->fitted = AREA_EMPTY;
}

void canvas_zoom(Canvas *canvas, int steps)
{
    Box box = canvas->camera.box;
    canvas_zoom_at(canvas, steps, (box.left + box.right) / 2, (box.top + box.bottom) / 2);
}

void canvas_pan(Canvas *canvas, int dx, int dy)
{
    camera_pan(&canvas->camera, dx, dy);
    canvas->fitted = AREA_EMPTY;
    canvas->switches[FOLLOW_PATTERN] = false;
}

void canvas_centre_on(Canvas *canvas, int64_t x, int64_t y)
{
    canvas_pan(canvas, 0, 0);
    camera_follow(&canvas->camera, (Area){x, y, x, y});
}

/* The shortest way to bring a span within the view; one that is too long, only if all of it is out.
 */
static int way_in(int low, int high, int view_low, int view_high)
{
    int middle = (view_low + view_high) / 2;
    if (high - low > view_high - view_low)
        return high < view_low ? middle - high : low > view_high ? middle - low : 0;
    return low < view_low ? view_low - low : MIN(view_high - high, 0);
}

void canvas_reveal(Canvas *canvas, Area area)
{
    Box box = camera_box_of(&canvas->camera, area), view = canvas->camera.box;
    int dx = way_in(box.left, box.right, view.left, view.right);
    int dy = way_in(box.top, box.bottom, view.top, view.bottom);
    if (dx || dy)
        canvas_pan(canvas, dx, dy);
}

SDL_Point canvas_pointer(const Canvas *canvas)
{
    const Ui *ui = canvas->ui;
    return (SDL_Point){(int)floorf(ui->pointer.x * ui->painter.scale),
                       (int)floorf(ui->pointer.y * ui->painter.scale)};
}

static bool has_pointer(const Canvas *canvas)
{
    SDL_Point at = canvas_pointer(canvas);
    Box box = canvas->camera.box;
    return at.x >= box.left && at.x < box.right && at.y >= box.top && at.y < box.bottom;
}

bool canvas_has_pointer(const Canvas *canvas)
{
    return !canvas->ui->is_blocked && has_pointer(canvas);
}

void canvas_aimed_cell(const Canvas *canvas, int64_t *x, int64_t *y)
{
    Box box = canvas->camera.box;
    SDL_Point at = has_pointer(canvas)
                       ? canvas_pointer(canvas)
                       : (SDL_Point){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
    camera_cell_at(&canvas->camera, at.x, at.y, x, y);
}

bool canvas_pointed_cell(const Canvas *canvas, int64_t *x, int64_t *y)
{
    canvas_aimed_cell(canvas, x, y);
    return canvas_has_pointer(canvas) &&
           area_contains(grid_area(canvas_frame(canvas)->grid), *x, *y);
}

View canvas_view(const Canvas *canvas)
{
    bool is_close = canvas->camera.cell_size >= SMALLEST_MARKED_CELL;
    View view = {camera_viewport(&canvas->camera, canvas_frame(canvas)->grid),
                 .with_next = is_close && canvas->switches[SHOW_FATES]};
    view.viewport.with_ages = canvas->switches[SHOW_AGES];
    view.follows = canvas->switches[FOLLOW_PATTERN] ||
                   (canvas_frame(canvas)->is_hyperspeed && goes_with_leaps(canvas));
    view.with_probe = (canvas->always_probes || (is_close && !canvas_frame(canvas)->is_running)) &&
                      canvas_pointed_cell(canvas, &view.probe_x, &view.probe_y);
    return view;
}

void canvas_take_frame(Canvas *canvas)
{
    const Frame *frame = canvas_frame(canvas);
    bool was_hexagonal = canvas->camera.is_hexagonal;
    canvas->camera.is_hexagonal = frame->rule && frame->rule->traits.lattice == LATTICE_HEXAGONAL;
    if (!grid_equal(canvas->grid, frame->grid) || canvas->camera.is_hexagonal != was_hexagonal)
        canvas_fit(canvas);
    bool has_jumped = !frame->is_running && llabs(frame->generation - canvas->generation) > 1;
    if (frame->is_hyperspeed || canvas->switches[FOLLOW_PATTERN] ||
        (canvas->has_leapt && has_jumped))
        canvas_follow(canvas);
    if (canvas->switches[SHOW_TRAILS])
        trails_follow(&canvas->trails, frame);
    canvas->grid = frame->grid;
    canvas->generation = frame->generation;
}

bool canvas_take_rule(Canvas *canvas, const Rule *rule, Error *error)
{
    icon_sheet_free(&canvas->icons);
    return icons_read(&canvas->icons.icons, rule, error);
}

void canvas_toggle(Canvas *canvas, Switch which)
{
    canvas->switches[which] = !canvas->switches[which];
    if (which == FOLLOW_PATTERN)
        canvas_follow(canvas);
    if (which == SHOW_TRAILS)
        trails_clear(&canvas->trails);
}

void canvas_draw(Canvas *canvas, Rect rect)
{
    const Ui *ui = canvas->ui;
    canvas->camera.box = paint_box_of(&ui->painter, rect);
    if (!area_is_empty(canvas->fitted))
        fit(canvas, canvas->fitted);
    board_view_draw(&ui->painter, &canvas->camera, canvas_frame(canvas),
                    (BoardLook){&canvas->palette, ui->theme, canvas->switches[SHOW_GRID_LINES],
                                &canvas->trails,
                                canvas->switches[SHOW_ICONS] ? &canvas->icons : NULL});
}
