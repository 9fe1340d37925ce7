/* What an engine provides. Its world is a struct that starts with a World. */
#pragma once

#include "core/base/task.h"
#include "core/world/patch.h"
#include "core/world/spec.h"

typedef struct {
    size_t size;
    bool is_compact, can_be_watched, has_cache; /* as in world.h */

    /* Optional. Whether it can play a rule on a grid; without this, it plays them all. */
    bool (*can_play)(WorldSpec spec, Error *error);

    /* These get a zeroed struct with the World filled in. `destroy` follows even a failure. */
    bool (*create)(World *world, Error *error);
    bool (*copy)(World *world, World *original, Error *error);
    void (*destroy)(World *world);

    bool (*advance)(World *world, int64_t generations, Task *task);
    bool (*counts)(const World *world, CellCounts *counts, Error *error);
    bool (*visit)(const World *world, const Visit *visit);
    size_t (*footprint)(const World *world);

    /* The patch is one of the grid's blocks, in the rule's planes, and `mask` is on the grid. */
    bool (*put)(World *world, const Patch *patch, const Plane *mask, Error *error);

    /* Optional. An engine without it keeps no statistics. */
    WorldStats (*statistics)(const World *world);

    /* Optional. Gives an empty world the cells of another of the same engine, whose rule may
     * differ, in less time than a block at a time would take. */
    bool (*transplant)(World *world, const World *source, Error *error);
} EngineCalls;

struct World {
    const EngineCalls *calls;
    WorldSpec spec;
    int64_t generation;
    uint64_t edits;
    BudgetPurpose purpose; /* of the memory that it asks for: growth, during an advance */

    /* Only with statistics. */
    int64_t round; /* generations played since they began */
    Count births;  /* without those that the engine has yet to count */
    Count balance; /* population + deaths - births, which only an edit changes */
};

/* Has an empty world go on from another's statistics, before it is given that one's cells. */
void engine_inherit_statistics(World *heir, const World *world);

/* How many of the planes of a source's cells hold what a target gets of them. */
static inline int engine_planes_kept(const World *source, const World *target)
{
    const Rule *rule = source->spec.rule;
    return rule_drops_traces(rule, target->spec.rule) ? 1 : rule->planes;
}

/* Merges the cells under `mask` into a block, and returns which of them changed. */
Plane engine_merge(uint64_t *block, const Patch *patch, const Plane *mask);

/* Widens `bounds` to the live cells of the block whose top-left cell is (x, y). */
void engine_enclose(Area *bounds, const uint64_t *block, int planes, int64_t x, int64_t y);

/* Sets the error for a pattern that has reached the end of the plane. */
void engine_out_of_bounds(Error *error);
