/* Random boards. A seed gives the same soup on every machine and in every release. */
#pragma once

#include "core/world/world.h"

/* The last two fill only the largest square in the middle. */
typedef enum {
    SYMMETRY_NONE,
    SYMMETRY_MIRROR,
    SYMMETRY_TWO_MIRRORS,
    SYMMETRY_HALF_TURN,
    SYMMETRY_QUARTER_TURN,
    SYMMETRY_EIGHTFOLD
} Symmetry;

typedef struct {
    int64_t width, height; /* centred on the origin, like a grid */
    double density;
    uint64_t seed;
    Symmetry symmetry;
} Soup;

/* Fills an empty world. The live states get equal shares. */
bool soup_fill(World *world, Soup soup, Task *task);
