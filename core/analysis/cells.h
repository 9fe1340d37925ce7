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

/* The live cells, in place of what the list held. Under a rule with traces, each is in state 1. */
bool cells_of_world(Cells *cells, const World *world, Error *error);
Area cells_bounds(const Cells *cells);

/* On a torus, moves cells by its sides so that the pattern is in one piece. */
void cells_unwrap(Cells *cells, Grid grid);

/* Whether `later` is `cells` moved, and by how much; on a torus, the shortest way. */
bool cells_match(const Cells *cells, const Cells *later, Grid grid, int64_t *dx, int64_t *dy);

/* Whether `later` is `cells` moved to where its rule plays the same, after a time that the rule
 * does not tell from none. The pattern then goes on so for ever. */
bool cells_come_back(const Cells *cells, const Cells *later, WorldSpec spec, int64_t time,
                     int64_t *dx, int64_t *dy);

/* The same for equal sets of cells, whatever their order. */
uint64_t cells_digest(const Cells *cells, int64_t dx, int64_t dy);
