/* What an engine provides. Its world is a struct that starts with a World. */
#pragma once

#include "core/world/world.h"

typedef struct {
    size_t size;

    /* These get a zeroed struct with the World filled in. `destroy` follows even a failure. */
    bool (*create)(World *world, Error *error);
    bool (*copy)(World *world, World *original, Error *error);
    void (*destroy)(World *world);

    bool (*advance)(World *world, int64_t generations, Task *task);
    bool (*counts)(const World *world, CellCounts *counts, Error *error);
    bool (*visit)(const World *world, const Visit *visit);

    /* The patch is one of the grid's blocks, in the rule's planes, and `mask` is on the grid. */
    bool (*put)(World *world, const Patch *patch, const Plane *mask, Error *error);
} EngineCalls;

struct World {
    const EngineCalls *calls;
    WorldSpec spec;
    int64_t generation;
    uint64_t edits;
    BudgetPurpose purpose; /* of the memory that it asks for: growth, during an advance */

    /* Only with statistics. */
    int64_t round; /* generations played since they began */
    Count births;  /* without those that tiles have yet to count */
    Count balance; /* population + deaths - births, which only an edit changes */
};

/* Merges the cells under `mask` into a block, and returns which of them changed. */
Plane engine_merge(uint64_t *block, const Patch *patch, const Plane *mask);

/* Widens `bounds` to the live cells of the block whose top-left cell is (x, y). */
void engine_enclose(Area *bounds, const uint64_t *block, int planes, int64_t x, int64_t y);

/* Sets the error for a pattern that has reached the end of the plane. */
void engine_out_of_bounds(Error *error);
