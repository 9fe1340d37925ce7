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

    /* How likely each live state is, among the others. With all at 0, they are equally likely. */
    uint8_t weights[MAX_STATES];
    int weight_count; /* optional: a rule with fewer live states is refused */
} Soup;

/* Fills an empty world. */
bool soup_fill(World *world, Soup soup, Task *task);
