#include "core/search/dish.h"

#include "core/base/array.h"
#include "core/world/mosaic/burst.h"

#include <stdlib.h>

/* A mosaic that one soup has made larger than this would slow down the next ones. */
enum { MAX_KEPT_CHIPS = 256 };

/* A chip with life in it. */
typedef struct Piece {
    int64_t x, y;
    const ChipRows *cells;
} Piece;

static int live_planes(const Dish *dish)
{
    return traits_live_planes(&dish->spec.rule->traits, dish->spec.rule->planes);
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
    ChipRows quarters[4][MAX_PLANES] = {0};
    for (const Cell *cell = soup->items; cell < soup->items + soup->count; cell++)
        quarters[(cell->x < 0) + 2 * (cell->y < 0)][0][cell->y & (CHIP_SIDE - 1)] |=
            (uint16_t)(1 << (cell->x & (CHIP_SIDE - 1)));
    for (int i = 0; i < 4; i++)
        if (!mosaic_flip(mosaic, -(i % 2), -(i / 2), quarters[i], error))
            return false;
    return true;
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

bool dish_count(const Dish *dish, DishCounts *counts, Error *error)
{
    if (!dish->world) {
        uint32_t chips;
        int64_t population = mosaic_population(&dish->mosaic, live_planes(dish), &chips);
        *counts = (DishCounts){population, chips / (CHIPS_A_SIDE * CHIPS_A_SIDE),
                               4 * (int64_t)dish->mosaic.living, !dish->mosaic.queued};
        return true;
    }
    CellCounts all;
    if (!world_count(dish->world, &all, error))
        return false;
    *counts = (DishCounts){(int64_t)all.alive, (int64_t)all.blocks, (int64_t)all.blocks, false};
    return true;
}

static int compare_pieces(const void *first, const void *second)
{
    const Piece *a = first, *b = second;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a->x > b->x) - (a->x < b->x);
}

static size_t list_pieces(const Dish *dish)
{
    const Mosaic *mosaic = &dish->mosaic;
    size_t count = 0;
    for (uint32_t chip = FIRST_CHIP; chip < mosaic->count; chip++) {
        const ChipRows *cells = mosaic_cells(mosaic, chip, mosaic->phase);
        ChipPlace place = mosaic->places[chip];
        dish->pieces[count] = (Piece){CHIP_SIDE * place.x, CHIP_SIDE * place.y, cells};
        count += chip_has_cells(chip_live(cells, live_planes(dish)));
    }
    qsort(dish->pieces, count, sizeof *dish->pieces, compare_pieces);
    return count;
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

bool dish_cells(Dish *dish, Cells *cells, Error *error)
{
    if (dish->world)
        return cells_of_world(cells, dish->world, error);
    uint32_t chips;
    int planes = live_planes(dish);
    if (!ARRAY_RESERVE(dish->pieces, dish->piece_capacity, dish->mosaic.count) ||
        !ARRAY_RESERVE(cells->items, cells->capacity,
                       (size_t)mosaic_population(&dish->mosaic, planes, &chips)))
        return fail_memory(error);
    const Piece *end = dish->pieces + list_pieces(dish);
    cells->count = 0;
    for (const Piece *band = dish->pieces, *next = band; band < end; band = next) {
        while (next < end && next->y == band->y)
            next++;
        for (int y = 0; y < CHIP_SIDE; y++)
            for (const Piece *piece = band; piece < next; piece++)
                read_row(piece, planes, y, cells);
    }
    return true;
}
