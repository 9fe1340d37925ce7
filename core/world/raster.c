#include "core/world/raster.h"

#include "core/base/basics.h"

typedef struct {
    Viewport view;
    Sample *samples;
    int64_t origin_x, origin_y, round;
} Canvas;

/* A patch that gives no count is drawn as if it were this full. */
enum { USUAL_SHARE = 24 };

/* The low half of every field of 2^(level + 1) bits. */
static const uint64_t halves[] = {0x5555555555555555, 0x3333333333333333, 0x0F0F0F0F0F0F0F0F,
                                  0x00FF00FF00FF00FF, 0x0000FFFF0000FFFF, 0x00000000FFFFFFFF};

static Sample *sample_at(const Canvas *canvas, int64_t column, int64_t row)
{
    const Viewport *view = &canvas->view;
    if ((uint64_t)(column - view->column) >= (uint64_t)view->width ||
        (uint64_t)(row - view->row) >= (uint64_t)view->height)
        return NULL;
    return &canvas->samples[(row - view->row) * view->width + (column - view->column)];
}

uint8_t raster_age(int64_t rounds)
{
    int bits = bit_length((uint64_t)rounds);
    return (uint8_t)(!bits       ? 0
                     : bits > 15 ? 255
                                 : 16 * bits + (int)(rounds << 4 >> (bits - 1) & 15));
}

/* For the first live cell under `columns`, from row `y` down. There must be one. */
static Sample first_cell_of(const Canvas *canvas, const Patch *patch, const Plane *live,
                            uint64_t columns, int y, uint8_t share)
{
    if (patch->planes == 1 && !patch->stamps)
        return (Sample){1, .share = share};
    while (!(live->words[block_row(y)] & columns))
        y++;
    int x = __builtin_ctzll(live->words[block_row(y)] & columns);
    return (Sample){block_state(patch->cells, patch->planes, x, y), share,
                    .age =
                        patch->stamps ? raster_age(canvas->round - patch_stamp(patch, x, y)) : 0};
}

/* One row of samples, for levels up to 5. The cells of all of them are counted at once, in fields
 * of a word: the even samples in one word and the odd in another, to leave the sums room. */
static void draw_strip(const Canvas *canvas, const Patch *patch, const Plane *live, int top,
                       int64_t column, int64_t row)
{
    int level = canvas->view.level, side = 1 << level;
    uint64_t sums[2] = {0}, any = 0;
    for (int y = top; y < top + side; y++) {
        uint64_t counts = live->words[block_row(y)];
        any |= counts;
        for (int k = 0; k < level; k++)
            counts = (counts & halves[k]) + (counts >> (1 << k) & halves[k]);
        sums[0] += counts & halves[level];
        sums[1] += counts >> side & halves[level];
    }
    while (any) {
        int i = __builtin_ctzll(any) >> level;
        uint64_t columns = low_bits(side) << (i << level);
        uint64_t count = sums[i & 1] >> ((i & ~1) << level) & low_bits(2 * side);
        any &= ~columns;
        Sample *sample = sample_at(canvas, column + i, row);
        if (sample)
            *sample = first_cell_of(canvas, patch, live, columns, top,
                                    (uint8_t)(count * 255 >> 2 * level));
    }
}

static bool draw_patch(void *context, const Patch *patch)
{
    const Canvas *canvas = context;
    int level = canvas->view.level;
    int64_t column = (patch->x - canvas->origin_x) >> level;
    int64_t row = (patch->y - canvas->origin_y) >> level;
    if (patch->cells && level < BLOCK_LEVEL) {
        Plane live = block_live(patch->cells, patch->planes);
        for (int y = 0; y < BLOCK_SIDE; y += 1 << level)
            draw_strip(canvas, patch, &live, y, column, row + (y >> level));
        return true;
    }
    Sample *sample = sample_at(canvas, column, row);
    if (sample && !patch->cells) {
        *sample = (Sample){patch->state, .share = USUAL_SHARE};
    } else if (sample && !sample->state) {
        Plane live = block_live(patch->cells, patch->planes);
        *sample = first_cell_of(canvas, patch, &live, UINT64_MAX, 0, USUAL_SHARE);
    }
    return true;
}

/* Where a sample starts, from the origin, held to the limits of the plane. */
static int64_t first_cell(int64_t sample, int level)
{
    int64_t limit = MAX_COORDINATE >> level;
    return CLAMP(sample, -limit, limit) * (INT64_C(1) << level);
}

void raster_draw(const World *world, Viewport viewport, Sample *samples)
{
    memset(samples, 0, (size_t)viewport.width * (size_t)viewport.height * sizeof *samples);
    Grid grid = world_spec(world).grid;
    Canvas canvas = {viewport, samples, grid_origin_x(grid), grid_origin_y(grid),
                     world_round(world)};
    Area area = {canvas.origin_x + first_cell(viewport.column, viewport.level),
                 canvas.origin_y + first_cell(viewport.row, viewport.level),
                 canvas.origin_x + first_cell(viewport.column + viewport.width, viewport.level) - 1,
                 canvas.origin_y + first_cell(viewport.row + viewport.height, viewport.level) - 1};
    world_visit(world, &(Visit){area, viewport.with_ages, viewport.level, draw_patch, &canvas});
}

Viewport raster_fit(Grid grid, Area area, int longest)
{
    area = area_move(area, -grid_origin_x(grid), -grid_origin_y(grid));
    for (int level = 0;; level++) {
        Area samples = {area.left >> level, area.top >> level, area.right >> level,
                        area.bottom >> level};
        if (MAX(area_width(samples), area_height(samples)) <= (uint64_t)longest)
            return (Viewport){samples.left, samples.top, (int)area_width(samples),
                              (int)area_height(samples), .level = level};
    }
}
