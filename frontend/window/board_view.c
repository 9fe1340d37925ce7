#include "board_view.h"

#include "basics.h"

#include <math.h>

enum { MIN_SIZE_FOR_LINES = 5, MIN_BRIGHTNESS = 120, MAX_COLUMNS = 1 << 14 };

typedef struct {
    Painter painter;
    const Camera *camera;
    const Frame *frame;
    const Palette *palette;
    int line; /* the width of a grid line, and of the gap between cells */
} View;

static Box box_of(const Camera *camera, Area area)
{
    Box box = {camera_pixel_x(camera, area.left), camera_pixel_y(camera, area.top),
               camera_pixel_x(camera, area.right + 1.0L),
               camera_pixel_y(camera, area.bottom + 1.0L)};
    box.right = MAX(box.right, box.left + 1);
    box.bottom = MAX(box.bottom, box.top + 1);
    return box;
}

/* Each cell has its lines at its left and top. Every tenth from the grid's corner is stronger. */
static void draw_grid_lines(const View *view, bool marks)
{
    const Camera *camera = view->camera;
    Box clip = view->painter.clip;
    Grid grid = view->frame->grid;
    Color color = marks ? view->palette->grid_mark : view->palette->grid_line;
    for (int64_t x = camera_cell_x(camera, clip.left); x <= camera_cell_x(camera, clip.right); x++)
        if (((x + grid.width / 2) % 10 == 0) == marks) {
            int left = camera_pixel_x(camera, x);
            paint_box(&view->painter, (Box){left, clip.top, left + view->line, clip.bottom}, color);
        }
    for (int64_t y = camera_cell_y(camera, clip.top); y <= camera_cell_y(camera, clip.bottom); y++)
        if (((y + grid.height / 2) % 10 == 0) == marks) {
            int top = camera_pixel_y(camera, y);
            paint_box(&view->painter, (Box){clip.left, top, clip.right, top + view->line}, color);
        }
}

/* A sample that is only partly alive is dimmer, but never too dim to see. */
static Color sample_color(const Palette *palette, Sample sample)
{
    unsigned brightness = MIN(MIN_BRIGHTNESS + 2U * sample.share, 255);
    return color_mix(palette->board, palette->states[sample.state], brightness);
}

static bool is_alone(const Sample *sample, int column, int row, Viewport raster)
{
    return !(column > 0 && sample[-1].state) && !(column + 1 < raster.width && sample[1].state) &&
           !(row > 0 && sample[-raster.width].state) &&
           !(row + 1 < raster.height && sample[raster.width].state);
}

/* `lefts` has the pixel at which each column starts. */
static void draw_row(const View *view, int row, int top, int bottom, const int *lefts)
{
    Viewport raster = view->frame->viewport;
    const Painter *painter = &view->painter;
    const Sample *samples = view->frame->samples + (ptrdiff_t)row * raster.width;
    int dot = (int)lroundf(2 * painter->scale);
    for (int i = 0; i < MIN(raster.width, MAX_COLUMNS); i++) {
        if (!samples[i].state)
            continue;
        Box box = {lefts[i] + view->line, top + view->line, MAX(lefts[i + 1], lefts[i] + 1),
                   bottom};
        Color color = sample_color(view->palette, samples[i]);
        if (raster.level > 0 && is_alone(&samples[i], i, row, raster)) {
            box.right = MAX(box.right, box.left + dot);
            box.bottom = MAX(box.bottom, box.top + dot);
            color = view->palette->states[samples[i].state];
        }
        bool is_pixel = box.right - box.left == 1 && box.bottom - box.top == 1;
        if (!is_pixel)
            paint_box(painter, box, color);
        else if (box.left >= painter->clip.left && box.left < painter->clip.right)
            painter->pixels[(ptrdiff_t)box.top * painter->stride + box.left] = color;
    }
}

static void draw_cells(const View *view)
{
    Viewport raster = view->frame->viewport;
    Grid grid = view->frame->grid;
    int lefts[MAX_COLUMNS + 1] = {0};
    for (int i = 0; i <= MIN(raster.width, MAX_COLUMNS); i++)
        lefts[i] = camera_pixel_x(view->camera,
                                  grid_origin_x(grid) + ldexpl(raster.column + i, raster.level));
    for (int row = 0; row < raster.height; row++) {
        Coordinate y = grid_origin_y(grid) + ldexpl(raster.row + row, raster.level);
        int top = camera_pixel_y(view->camera, y);
        int bottom = MAX(camera_pixel_y(view->camera, y + ldexpl(1, raster.level)), top + 1);
        if (bottom > view->painter.clip.top && top + view->line < view->painter.clip.bottom)
            draw_row(view, row, top, bottom, lefts);
    }
}

void board_view_draw(const Painter *painter, const Camera *camera, const Frame *frame,
                     const Palette *palette, const Theme *theme, bool with_grid_lines)
{
    View view = {*painter, camera, frame, palette, 0};
    view.painter.clip = box_intersect(painter->clip, camera->box);
    paint_box(&view.painter, camera->box, theme->backdrop);
    if (!painter->pixels || !frame->rule)
        return;

    int rim = (int)painter->scale;
    if (with_grid_lines && camera->cell_size >= MIN_SIZE_FOR_LINES * rim)
        view.line = rim;
    Box board = box_of(camera, grid_area(frame->grid));
    paint_box(&view.painter,
              (Box){board.left + view.line - rim, board.top + view.line - rim, board.right + rim,
                    board.bottom + rim},
              theme->border);
    board.left += view.line;
    board.top += view.line;
    view.painter.clip = box_intersect(view.painter.clip, board);
    paint_box(&view.painter, board, palette->board);
    if (view.line) {
        draw_grid_lines(&view, false);
        draw_grid_lines(&view, true);
    }
    draw_cells(&view);
}
