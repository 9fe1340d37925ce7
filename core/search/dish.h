/* The plane on which one worker plays its soups, one after another. It is a mosaic that keeps its
 * memory where the rule allows that, and otherwise a world. Start from zeroes, but for the spec. */
#pragma once

#include "core/analysis/cells.h"
#include "core/world/mosaic/mosaic.h"

typedef struct {
    WorldSpec spec;
    Mosaic mosaic;
    World *world;
    struct Piece *pieces;
    size_t piece_capacity;
} Dish;

/* At generation 0. The cells are in state 1. */
bool dish_fill(Dish *dish, const Cells *soup, Error *error);
void dish_free(Dish *dish);

bool dish_advance(Dish *dish, int64_t generations, Task *task);

/* How far along a diagonal a place is. Bit 0 of that turns x round, and bit 1 turns y. */
enum { DIAGONALS = 4 };

static inline int64_t dish_along(int diagonal, int64_t x, int64_t y)
{
    return (diagonal & 1 ? -x : x) + (diagonal & 2 ? -y : y);
}

typedef struct {
    int64_t population;
    int64_t fronts[DIAGONALS];         /* of a mosaic: no live cell is further along */
    int64_t least_blocks, most_blocks; /* that have life in them */
    bool is_asleep;                    /* it is known to be still, or of period 2 */
} DishCounts;

bool dish_count(const Dish *dish, DishCounts *counts, Error *error);

/* As by cells_of_world. */
bool dish_cells(Dish *dish, Cells *cells, Error *error);

/* The cells that are astir at one of its fronts, if they are few and there is a gap behind them,
 * and then the front of the rest. Otherwise there are none, as always in a world. */
bool dish_vanguard(Dish *dish, int diagonal, int64_t front, Cells *cells, int64_t *next_front,
                   Error *error);

/* In a mosaic, takes cells out that are there, or puts them in where there are none. */
bool dish_flip(Dish *dish, const Cells *cells, int64_t dx, int64_t dy, Error *error);
