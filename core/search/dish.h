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

typedef struct {
    int64_t population;
    int64_t least_blocks, most_blocks; /* that have life in them */
    bool is_asleep;                    /* it is known to be still, or of period 2 */
} DishCounts;

bool dish_count(const Dish *dish, DishCounts *counts, Error *error);

/* As by cells_of_world. */
bool dish_cells(Dish *dish, Cells *cells, Error *error);
