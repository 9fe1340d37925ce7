#include "frontend/window/board/board_view.h"

#include "frontend/window/board/hexagon.h"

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
    const Sample *glow;     /* optional */
    IconSheet *icons;       /* likewise */
    int line;               /* the width of a grid line, and of the gap between cells */
    const Hexagon *hexagon; /* NULL for squares, and for hexagons that are too small to tell */
} Scene;

/* Each cell has its lines at its left and top. Every tenth from the grid's corner is stronger. */
static void draw_grid_lines(const Scene *scene, bool marks)
{
    const Camera *camera = scene->camera;
    Box clip = scene->painter.clip;
    Grid grid = scene->frame->grid;
    Color color = marks ? scene->palette->grid_mark : scene->palette->grid_line;
    Area cells;
    camera_cell_at(camera, clip.left, clip.top, &cells.left, &cells.top);
    camera_cell_at(camera, clip.right, clip.bottom, &cells.right, &cells.bottom);
    for (int64_t x = cells.left; x <= cells.right; x++)
        if (((x + grid.width / 2) % 10 == 0) == marks) {
            int left = camera_pixel_x(camera, x);
            paint_box(&scene->painter, (Box){left, clip.top, left + scene->line, clip.bottom},
                      color);
        }
    for (int64_t y = cells.top; y <= cells.bottom; y++)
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

static void draw_square(const Scene *scene, Box box, uint8_t state, Color color)
{
    if (!state || !scene->icons || scene->frame->viewport.level ||
        !icon_sheet_draw(scene->icons, &scene->painter, box, state, color))
        paint_box(&scene->painter, box, color);
}

/* `lefts` has the pixel at which each column starts, in a row that is not shifted. */
static void draw_row(const Scene *scene, int row, int top, int bottom, const int *lefts, int shift)
{
    Viewport raster = scene->frame->viewport;
    const Painter *painter = &scene->painter;
    const Sample *samples = scene->frame->samples + (ptrdiff_t)row * raster.width;
    int dot = (int)lroundf(2 * painter->scale);
    for (int i = 0; i < MIN(raster.width, MAX_COLUMNS); i++) {
        Sample glow = scene->glow ? scene->glow[row * raster.width + i] : (Sample){0};
        bool changes = scene->frame->has_next && probe_changes_life(scene->frame->rule, samples[i]);
        if (!samples[i].state && !glow.share && !changes)
            continue;
        Box box = {lefts[i] + shift + scene->line, top + scene->line,
                   MAX(lefts[i + 1], lefts[i] + 1) + shift, bottom};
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
        if (scene->hexagon)
            hexagon_draw(scene->hexagon, painter, lefts[i] + shift, top, color);
        else if (!is_pixel)
            draw_square(scene, box, samples[i].state, color);
        else if (box.left >= painter->clip.left && box.left < painter->clip.right)
            painter->pixels[(ptrdiff_t)box.top * painter->stride + box.left] = color;
        if (changes)
            board_view_mark_fate(painter, box, scene->palette->states[samples[i].next]);
    }
}

/* With grid lines, the board starts out in their colour, and each empty hexagon is drawn on that.
 */
static void draw_empty_hexagons(const Scene *scene, int row, int top, const int *lefts, int shift)
{
    Viewport raster = scene->frame->viewport;
    Grid grid = scene->frame->grid;
    for (int i = 0; i < MIN(raster.width, MAX_COLUMNS); i++)
        if (area_contains(grid_area(grid), grid_origin_x(grid) + raster.column + i,
                          grid_origin_y(grid) + raster.row + row))
            hexagon_draw(scene->hexagon, &scene->painter, lefts[i] + shift, top,
                         scene->palette->board);
}

static void draw_cells(const Scene *scene)
{
    const Camera *camera = scene->camera;
    Viewport raster = scene->frame->viewport;
    Grid grid = scene->frame->grid;
    Coordinate left = grid_origin_x(grid) + ldexpl(raster.column, raster.level);
    Coordinate first_y = grid_origin_y(grid) + ldexpl(raster.row, raster.level);
    int lefts[MAX_COLUMNS + 1] = {0};
    for (int i = 0; i <= MIN(raster.width, MAX_COLUMNS); i++)
        lefts[i] =
            camera_pixel_x(camera, left + camera_slant(camera, first_y) + ldexpl(i, raster.level));

    int overhang = scene->hexagon ? scene->hexagon->overhang : 0;
    for (int row = 0; row < raster.height; row++) {
        Coordinate y = first_y + ldexpl(row, raster.level);
        int top = camera_pixel_y(camera, y);
        int bottom = MAX(camera_pixel_y(camera, y + ldexpl(1, raster.level)), top + 1);
        int shift = camera_pixel_x(camera, left + camera_slant(camera, y)) - lefts[0];
        if (bottom + overhang <= scene->painter.clip.top ||
            top + scene->line - overhang >= scene->painter.clip.bottom)
            continue;
        if (scene->hexagon)
            draw_empty_hexagons(scene, row, top, lefts, shift);
        draw_row(scene, row, top, bottom, lefts, shift);
    }
}

/* The part of an area that a line of pixels passes through. */
static Box line_through(const Camera *camera, Area area, int pixel_y)
{
    Box box = camera->box;
    Coordinate y = camera->y + (pixel_y - (box.top + box.bottom) / 2.0L) / camera_row_zoom(camera);
    Coordinate slant = camera_slant(camera, y);
    int left = camera_pixel_x(camera, area.left + slant);
    return (Box){left, pixel_y, MAX(camera_pixel_x(camera, area.right + 1.0L + slant), left + 1),
                 pixel_y + 1};
}

void board_view_tint(const Painter *painter, const Camera *camera, Area area, Color color,
                     unsigned opacity, Color rim)
{
    Box whole = camera_box_of(camera, area);
    int thickness = (int)painter->scale;
    for (int y = MAX(whole.top, painter->clip.top);
         painter->pixels && y < MIN(whole.bottom + thickness, painter->clip.bottom); y++) {
        Box line = line_through(camera, area, y), inside = box_intersect(line, painter->clip);
        uint32_t *pixels = painter->pixels + (ptrdiff_t)y * painter->stride;
        for (int x = inside.left; opacity && x < inside.right; x++)
            pixels[x] = color_mix(pixels[x], color, opacity);
        if (y < whole.top + thickness || y >= whole.bottom)
            paint_box(painter, line, rim);
        paint_box(painter, (Box){line.left, y, line.left + thickness, y + 1}, rim);
        paint_box(painter, (Box){line.right, y, line.right + thickness, y + 1}, rim);
    }
}

static void draw_hexagonal_ground(Scene *scene, Hexagon *hexagon, const Theme *theme)
{
    scene->hexagon = hexagon_make(hexagon, scene->camera, scene->line) ? hexagon : NULL;
    scene->line = scene->hexagon ? scene->line : 0;
    board_view_tint(&scene->painter, scene->camera, grid_area(scene->frame->grid),
                    scene->line ? scene->palette->grid_mark : scene->palette->board, 255,
                    theme->border);
}

static void draw_square_ground(Scene *scene, const Theme *theme)
{
    int rim = (int)scene->painter.scale;
    Box board = camera_box_of(scene->camera, grid_area(scene->frame->grid));
    paint_box(&scene->painter,
              (Box){board.left + scene->line - rim, board.top + scene->line - rim,
                    board.right + rim, board.bottom + rim},
              theme->border);
    board.left += scene->line;
    board.top += scene->line;
    scene->painter.clip = box_intersect(scene->painter.clip, board);
    paint_box(&scene->painter, board, scene->palette->board);
    if (scene->line) {
        draw_grid_lines(scene, false);
        draw_grid_lines(scene, true);
    }
}

int board_view_line_width(const Painter *painter, const Camera *camera)
{
    return camera->cell_size >= MIN_SIZE_FOR_LINES * (int)painter->scale ? (int)painter->scale : 0;
}

void board_view_draw(const Painter *painter, const Camera *camera, const Frame *frame,
                     BoardLook look)
{
    Scene scene = {*painter, camera, frame, look.palette, .glow = look.trails->glow, look.icons};
    scene.painter.clip = box_intersect(painter->clip, camera->box);
    paint_box(&scene.painter, camera->box, look.theme->backdrop);
    if (!painter->pixels || !frame->rule)
        return;

    Hexagon hexagon;
    scene.line = look.with_grid_lines ? board_view_line_width(painter, camera) : 0;
    if (camera->is_hexagonal)
        draw_hexagonal_ground(&scene, &hexagon, look.theme);
    else
        draw_square_ground(&scene, look.theme);
    draw_cells(&scene);
}
