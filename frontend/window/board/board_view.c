#include "frontend/window/board/board_view.h"

#include "core/base/basics.h"

#include <math.h>

enum {
    MIN_SIZE_FOR_LINES = 5,
    MIN_BRIGHTNESS = 120,
    TRAIL_BRIGHTNESS = 110,
    MAX_COLUMNS = 1 << 14
};

typedef struct {
    Painter painter;
    const Camera *camera;
    const Frame *frame;
    const Palette *palette;
    const Sample *glow; /* optional */
    int line;           /* the width of a grid line, and of the gap between cells */
} Scene;

/* Each cell has its lines at its left and top. Every tenth from the grid's corner is stronger. */
static void draw_grid_lines(const Scene *scene, bool marks)
{
    const Camera *camera = scene->camera;
    Box clip = scene->painter.clip;
    Grid grid = scene->frame->grid;
    Color color = marks ? scene->palette->grid_mark : scene->palette->grid_line;
    for (int64_t x = camera_cell_x(camera, clip.left); x <= camera_cell_x(camera, clip.right); x++)
        if (((x + grid.width / 2) % 10 == 0) == marks) {
            int left = camera_pixel_x(camera, x);
            paint_box(&scene->painter, (Box){left, clip.top, left + scene->line, clip.bottom},
                      color);
        }
    for (int64_t y = camera_cell_y(camera, clip.top); y <= camera_cell_y(camera, clip.bottom); y++)
        if (((y + grid.height / 2) % 10 == 0) == marks) {
            int top = camera_pixel_y(camera, y);
            paint_box(&scene->painter, (Box){clip.left, top, clip.right, top + scene->line}, color);
        }
}

static Color full_color(const Scene *scene, Sample sample)
{
    return scene->frame->viewport.with_ages && scene->frame->has_stats
               ? scene->palette->ages[sample.age]
               : scene->palette->states[sample.state];
}

/* A sample that is only partly alive is dimmer, but never too dim to see. */
static Color sample_color(const Scene *scene, Sample sample)
{
    return color_mix(scene->palette->board, full_color(scene, sample),
                     MIN(MIN_BRIGHTNESS + 2U * sample.share, 255));
}

void board_view_mark_fate(const Painter *painter, Box cell, Color color)
{
    int rim = (cell.right - cell.left + 1) / 3;
    paint_box(painter, (Box){cell.left + rim, cell.top + rim, cell.right - rim, cell.bottom - rim},
              color);
}

static bool is_alone(const Sample *sample, int column, int row, Viewport raster)
{
    return !(column > 0 && sample[-1].state) && !(column + 1 < raster.width && sample[1].state) &&
           !(row > 0 && sample[-raster.width].state) &&
           !(row + 1 < raster.height && sample[raster.width].state);
}

/* `lefts` has the pixel at which each column starts. */
static void draw_row(const Scene *scene, int row, int top, int bottom, const int *lefts)
{
    Viewport raster = scene->frame->viewport;
    const Painter *painter = &scene->painter;
    const Sample *samples = scene->frame->samples + (ptrdiff_t)row * raster.width;
    int dot = (int)lroundf(2 * painter->scale);
    for (int i = 0; i < MIN(raster.width, MAX_COLUMNS); i++) {
        Sample glow = scene->glow ? scene->glow[row * raster.width + i] : (Sample){0};
        bool changes = scene->frame->has_next && !samples[i].state != !samples[i].next;
        if (!samples[i].state && !glow.share && !changes)
            continue;
        Box box = {lefts[i] + scene->line, top + scene->line, MAX(lefts[i + 1], lefts[i] + 1),
                   bottom};
        Color color = samples[i].state
                          ? sample_color(scene, samples[i])
                          : color_mix(scene->palette->board, scene->palette->states[glow.state],
                                      glow.share * TRAIL_BRIGHTNESS / 255U);
        if (raster.level > 0 && samples[i].state && is_alone(&samples[i], i, row, raster)) {
            box.right = MAX(box.right, box.left + dot);
            box.bottom = MAX(box.bottom, box.top + dot);
            color = full_color(scene, samples[i]);
        }
        bool is_pixel = box.right - box.left == 1 && box.bottom - box.top == 1;
        if (!is_pixel)
            paint_box(painter, box, color);
        else if (box.left >= painter->clip.left && box.left < painter->clip.right)
            painter->pixels[(ptrdiff_t)box.top * painter->stride + box.left] = color;
        if (changes)
            board_view_mark_fate(painter, box, scene->palette->states[samples[i].next]);
    }
}

static void draw_cells(const Scene *scene)
{
    Viewport raster = scene->frame->viewport;
    Grid grid = scene->frame->grid;
    int lefts[MAX_COLUMNS + 1] = {0};
    for (int i = 0; i <= MIN(raster.width, MAX_COLUMNS); i++)
        lefts[i] = camera_pixel_x(scene->camera,
                                  grid_origin_x(grid) + ldexpl(raster.column + i, raster.level));
    for (int row = 0; row < raster.height; row++) {
        Coordinate y = grid_origin_y(grid) + ldexpl(raster.row + row, raster.level);
        int top = camera_pixel_y(scene->camera, y);
        int bottom = MAX(camera_pixel_y(scene->camera, y + ldexpl(1, raster.level)), top + 1);
        if (bottom > scene->painter.clip.top && top + scene->line < scene->painter.clip.bottom)
            draw_row(scene, row, top, bottom, lefts);
    }
}

void board_view_draw(const Painter *painter, const Camera *camera, const Frame *frame,
                     BoardLook look)
{
    const Palette *palette = look.palette;
    const Theme *theme = look.theme;
    Scene scene = {*painter, camera, frame, palette, look.trails->glow, 0};
    scene.painter.clip = box_intersect(painter->clip, camera->box);
    paint_box(&scene.painter, camera->box, theme->backdrop);
    if (!painter->pixels || !frame->rule)
        return;

    int rim = (int)painter->scale;
    if (look.with_grid_lines && camera->cell_size >= MIN_SIZE_FOR_LINES * rim)
        scene.line = rim;
    Box board = camera_box_of(camera, grid_area(frame->grid));
    paint_box(&scene.painter,
              (Box){board.left + scene.line - rim, board.top + scene.line - rim, board.right + rim,
                    board.bottom + rim},
              theme->border);
    board.left += scene.line;
    board.top += scene.line;
    scene.painter.clip = box_intersect(scene.painter.clip, board);
    paint_box(&scene.painter, board, palette->board);
    if (scene.line) {
        draw_grid_lines(&scene, false);
        draw_grid_lines(&scene, true);
    }
    draw_cells(&scene);
}

void board_view_draw_preview(const Painter *painter, const Camera *camera, const Preview *preview,
                             int64_t x, int64_t y, const Color *colors)
{
    Viewport view = preview->view;
    int64_t side = INT64_C(1) << view.level;
    int gap =
        (float)camera->cell_size >= MIN_SIZE_FOR_LINES * painter->scale ? (int)painter->scale : 0;
    for (int i = 0; painter->pixels && i < view.width * view.height; i++) {
        if (!preview->samples[i].state)
            continue;
        Box box = camera_box_of(camera, area_move((Area){x, y, x + side - 1, y + side - 1},
                                                  i % view.width * side, i / view.width * side));
        paint_box(painter, (Box){box.left + gap, box.top + gap, box.right, box.bottom},
                  color_mix(colors[0], colors[preview->samples[i].state], 200));
    }
}
