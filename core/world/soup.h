/* Random boards. A seed gives the same soup on every machine and in every release. */
#pragma once

#include "world.h"

typedef struct {
    int64_t width, height; /* centred on the origin, like a grid */
    double density;
    uint64_t seed;
} Soup;

/* Fills an empty world. The live states get equal shares. */
bool soup_fill(World *world, Soup soup, Task *task);
