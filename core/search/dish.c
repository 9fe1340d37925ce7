#include "core/search/dish.h"

#include "core/base/array.h"
#include "core/world/mosaic/burst.h"

#include <stdlib.h>

/* A mosaic that one soup has made larger than this would slow down the next ones. */
enum { MAX_KEPT_CHIPS = 256 };

/* In chips along a diagonal, from the front: how far a vanguard reaches, and where the rest may
 * start. */
enum { VANGUARD_DEPTH = 2, VANGUARD_GAP = 5 };

/* A chip with life in it. */
typedef struct Piece {
    int64_t x, y;
    const ChipRows *cells;
} Piece;

static int live_planes(const Dish *dish)
{
    return traits_live_planes(&dish->spec.rule->traits, dish->spec.rule->planes);
}

bool dish_flip(Dish *dish, const Cells *cells, int64_t dx, int64_t dy, Error *error)
{
    ChipRows flips[MAX_PLANES] = {0};
    for (const Cell *cell = cells->items, *end = cell + cells->count; cell < end; cell++) {
        int64_t x = cell->x + dx, y = cell->y + dy;
        for (int p = 0; p < dish->mosaic.planes; p++)
            flips[p][y & (CHIP_SIDE - 1)] |=
                (uint16_t)((cell->state >> p & 1) << (x & (CHIP_SIDE - 1)));
        if (cell + 1 < end && !(((cell[1].x + dx) ^ x) >> CHIP_LEVEL) &&
            !(((cell[1].y + dy) ^ y) >> CHIP_LEVEL))
            continue;
        if (!mosaic_flip(&dish->mosaic, x >> CHIP_LEVEL, y >> CHIP_LEVEL, flips, error))
            return false;
        memset(flips, 0, (size_t)dish->mosaic.planes * sizeof *flips);
    }
    return true;
}

static bool fill_mosaic(Dish *dish, const Cells *soup, Error *error)
{
    Mosaic *mosaic = &dish->mosaic;
    if (mosaic->capacity && mosaic->capacity <= MAX_KEPT_CHIPS) {
        mosaic_clear(mosaic);
    } else {
        mosaic_free(mosaic);
        if (!mosaic_init(mosaic, dish->spec.rule, dish->spec.resources, error))
            return false;
    }
    return dish_flip(dish, soup, 0, 0, error);
}

bool dish_fill(Dish *dish, const Cells *soup, Error *error)
{
    if (dish->spec.rule->circuit)
        return fill_mosaic(dish, soup, error);
    world_free(dish->world);
    dish->world = cells_to_world(soup, dish->spec, 0, error);
    return dish->world;
}

void dish_free(Dish *dish)
{
    mosaic_free(&dish->mosaic);
    world_free(dish->world);
    free(dish->pieces);
}

bool dish_advance(Dish *dish, int64_t generations, Task *task)
{
    if (dish->world)
        return world_advance(dish->world, generations, task);
    for (int64_t played = 0; generations; generations -= played)
        if (!(played = mosaic_burst(&dish->mosaic, generations, &task->error)))
            return false;
    return true;
}

/* Of a chip's corner that is furthest along. */
static int64_t front_of(int diagonal, int64_t along)
{
    return CHIP_SIDE * along + (CHIP_SIDE - 1) * (!(diagonal & 1) + !(diagonal & 2));
}

bool dish_count(const Dish *dish, DishCounts *counts, Error *error)
{
    if (dish->world) {
        CellCounts all;
        if (!world_count(dish->world, &all, error))
            return false;
        *counts = (DishCounts){(int64_t)all.alive, .least_blocks = (int64_t)all.blocks,
                               .most_blocks = (int64_t)all.blocks};
        return true;
    }
    /* A world's blocks may lie otherwise, so a chip counts for the four that it could touch. */
    MosaicCounts all = mosaic_count(&dish->mosaic, live_planes(dish));
    *counts =
        (DishCounts){all.population, .least_blocks = all.chips / (CHIPS_A_SIDE * CHIPS_A_SIDE),
                     4 * (int64_t)dish->mosaic.living, !dish->mosaic.queued};
    int64_t furthest[DIAGONALS] = {all.most_sum, -all.least_difference, all.most_difference,
                                   -all.least_sum};
    for (int i = 0; i < DIAGONALS; i++)
        counts->fronts[i] = front_of(i, furthest[i]);
    return true;
}

static int compare_pieces(const void *first, const void *second)
{
    const Piece *a = first, *b = second;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a->x > b->x) - (a->x < b->x);
}

static void read_row(const Piece *piece, int planes, int y, Cells *cells)
{
    unsigned row = 0;
    for (int p = 0; p < planes; p++)
        row |= piece->cells[p][y];
    for (; row; row &= row - 1) {
        int x = __builtin_ctz(row), state = 0;
        for (int p = 0; p < planes; p++)
            state |= (piece->cells[p][y] >> x & 1) << p;
        cells->items[cells->count++] = (Cell){piece->x + x, piece->y + y, (uint8_t)state};
    }
}

static bool read_pieces(Dish *dish, size_t count, Cells *cells, Error *error)
{
    const Piece *end = dish->pieces + count;
    qsort(dish->pieces, count, sizeof *dish->pieces, compare_pieces);
    for (const Piece *band = dish->pieces, *next = band; band < end; band = next) {
        while (next < end && next->y == band->y)
            next++;
        if (!ARRAY_RESERVE(cells->items, cells->capacity,
                           cells->count + (size_t)(next - band) * CHIP_SIDE * CHIP_SIDE))
            return fail_memory(error);
        for (int y = 0; y < CHIP_SIDE; y++)
            for (const Piece *piece = band; piece < next; piece++)
                read_row(piece, live_planes(dish), y, cells);
    }
    return true;
}

static Piece piece_of(const Mosaic *mosaic, uint32_t chip)
{
    return (Piece){CHIP_SIDE * mosaic->places[chip].x, CHIP_SIDE * mosaic->places[chip].y,
                   mosaic_cells(mosaic, chip, mosaic->phase)};
}

bool dish_cells(Dish *dish, Cells *cells, Error *error)
{
    if (dish->world)
        return cells_of_world(cells, dish->world, error);
    if (!ARRAY_RESERVE(dish->pieces, dish->piece_capacity, dish->mosaic.count))
        return fail_memory(error);
    size_t count = cells->count = 0;
    for (uint32_t chip = FIRST_CHIP; chip < dish->mosaic.count; chip++) {
        dish->pieces[count] = piece_of(&dish->mosaic, chip);
        count += chip_has_cells(chip_live(dish->pieces[count].cells, live_planes(dish)));
    }
    return read_pieces(dish, count, cells, error);
}

/* Flipping a live cell's state would not empty it if it could have a trace under it. */
bool dish_vanguard(Dish *dish, int diagonal, int64_t front, Cells *cells, int64_t *next_front,
                   Error *error)
{
    const Mosaic *mosaic = &dish->mosaic;
    size_t count = cells->count = 0;
    if (dish->world || dish->spec.rule->traits.has_traces)
        return true;
    if (!ARRAY_RESERVE(dish->pieces, dish->piece_capacity, mosaic->count))
        return fail_memory(error);
    *next_front = front - VANGUARD_GAP * CHIP_SIDE;
    for (uint32_t chip = mosaic->count; chip-- > FIRST_CHIP;) {
        int64_t behind = front - front_of(diagonal, dish_along(diagonal, mosaic->places[chip].x,
                                                               mosaic->places[chip].y));
        if (behind >= VANGUARD_GAP * CHIP_SIDE ||
            !chip_has_cells(chip_live(mosaic_cells(mosaic, chip, mosaic->phase), mosaic->planes)))
            continue;
        if (behind > VANGUARD_DEPTH * CHIP_SIDE || !mosaic->awake[chip])
            return true;
        dish->pieces[count++] = piece_of(mosaic, chip);
    }
    return read_pieces(dish, count, cells, error);
}
