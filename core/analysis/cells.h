/* A small pattern as a list of its cells, in reading order. Start from zeroes. */
#pragma once

#include "core/world/world.h"

typedef struct {
    int64_t x, y;
    uint8_t state;
} Cell;

typedef struct {
    Cell *items;
    size_t count, capacity;
} Cells;

bool cells_add(Cells *cells, Cell cell, Error *error);
void cells_free(Cells *cells);

/* In place of what `copy` held. */
bool cells_copy(Cells *copy, const Cells *cells, Error *error);

/* Puts cells that were added in any order into reading order. */
void cells_sort(Cells *cells);

/* NULL if that place is dead. */
const Cell *cells_find(const Cells *cells, int64_t x, int64_t y);

/* The live cells, in place of what the list held. Under a rule with traces, each is in state 1. */
bool cells_of_world(Cells *cells, const World *world, Error *error);
Area cells_bounds(const Cells *cells);

/* The other way round. Those outside the grid are left out. */
World *cells_to_world(const Cells *cells, WorldSpec spec, int64_t generation, Error *error);

/* On a torus, moves cells by its sides so that the pattern is in one piece. */
void cells_unwrap(Cells *cells, Grid grid);

/* Whether `later` is `cells` moved, and by how much; on a torus, the shortest way. */
bool cells_match(const Cells *cells, const Cells *later, Grid grid, int64_t *dx, int64_t *dy);

/* Whether `later` is `cells` moved to where its rule plays the same, after a time that the rule
 * does not tell from none. The pattern then goes on so for ever. */
bool cells_come_back(const Cells *cells, const Cells *later, WorldSpec spec, int64_t time,
                     int64_t *dx, int64_t *dy);

static inline uint64_t cell_digest(Cell cell, int64_t dx, int64_t dy)
{
    return scramble(scramble((uint64_t)(cell.x + dx) << 8 | cell.state) + (uint64_t)(cell.y + dy));
}

/* The sum of those. It is the same for equal sets of cells, whatever their order. */
uint64_t cells_digest(const Cells *cells, int64_t dx, int64_t dy);
