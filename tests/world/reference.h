/* The obvious implementation, a byte a cell, that the engines are held to. */
#pragma once

#include "tests/support/fixtures.h"

typedef struct {
    const Rule *rule;
    Grid grid;
    Area area; /* an endless side is cut off where life cannot get to */
    uint8_t *cells;
    int64_t *ages;
    WorldStats stats;
    int64_t generation;
} Reference;

Reference reference_new(const Rule *rule, Grid grid, int reach);
void reference_free(Reference *reference);
void reference_step(Reference *reference);

/* Paints random cells into both. */
void reference_scatter(Reference *reference, World *world, Area area, int percent,
                       uint64_t *random);

/* Compares cells, counts and bounds; and if the world keeps statistics, those and every age. */
void reference_compare(const Reference *reference, const World *world);
