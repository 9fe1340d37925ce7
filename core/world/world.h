/* Cells under a rule on a grid, at some generation. One thread at a time may use a world and its
 * copies. Whatever fails leaves a world at a whole generation, with its statistics right. */
#pragma once

#include "core/base/task.h"
#include "core/rule/rule.h"
#include "core/world/budget.h"
#include "core/world/grid.h"
#include "core/world/pool.h"

/* What worlds run on. It must outlive them. Worlds on different threads may share it. */
typedef struct {
    Budget budget;
    Pool *pool;
} Resources;

typedef enum { ENGINE_TILES, ENGINE_HASHLIFE } Engine;

typedef struct {
    Resources *resources;
    Rule *rule; /* a world holds its own reference */
    Grid grid;
    Engine engine;
    bool stats;    /* count births, deaths and ages, which only tiles can */
    bool is_draft; /* it only holds cells on their way to another grid, and is never advanced */
} WorldSpec;

typedef struct World World;

/* An empty world. */
World *world_new(WorldSpec spec, int64_t generation, Error *error);
void world_free(World *world);

/* Cheap: the two share their cells until one of them changes. */
World *world_copy(World *world, Error *error);

/* A copy, with the statistics, that shares no cells with the original. Another thread may own, run
 * and free it. It costs time and memory in proportion to the pattern. */
World *world_fork(World *world, Task *task);

/* Leaves a copy with nothing that its originals will change, and without HashLife's cache. Another
 * thread may then read it, though this one must free it. */
bool world_detach(World **world, Task *task);

/* The same cells in the same places under another spec. States that the new rule lacks become 1,
 * and cells outside the new grid are left out. Statistics go on if both worlds keep them. */
World *world_convert(World *world, WorldSpec spec, Task *task);

/* Like world_convert, but every cell moves by (dx, dy), a block at a time. */
World *world_move(World *world, WorldSpec spec, int64_t dx, int64_t dy, Task *task);

WorldSpec world_spec(const World *world);
int64_t world_generation(const World *world);

/* Generations played since the statistics began. A cell's age is this less its stamp. */
int64_t world_round(const World *world);

/* A hash of the cells and their places, which is 0 if there are none. It looks at every block. */
uint64_t world_digest(const World *world);

/* About the most memory that a copy will come to hold for itself. Never 0. */
size_t world_footprint(const World *world);

/* Goes up whenever an edit changes a cell. */
uint64_t world_edits(const World *world);

/* Whether so many more generations are within the limit. */
bool world_can_advance(const World *world, int64_t generations, Error *error);

/* On failure, the world may have gone part of the way. */
bool world_advance(World *world, int64_t generations, Task *task);

typedef struct {
    Count population;
    Count states[MAX_STATES]; /* by state; dead cells are not counted */
    Area bounds;
    Count blocks; /* how many hold life */
} CellCounts;

bool world_count(const World *world, CellCounts *counts, Error *error);

/* Totals since the world was made. All zero in a world without statistics. */
typedef struct {
    Count births, deaths;
    int64_t oldest;
} WorldStats;

WorldStats world_stats(const World *world);

/* A block of cells on its way into or out of a world. */
typedef struct {
    int64_t x, y; /* the top-left cell */
    const uint64_t *cells;
    int planes;

    /* Optional: for each live cell, the round at which it was 0 rounds old, as bit planes. */
    const uint64_t *stamps;
    int stamp_planes;

    /* A coarse patch has no `cells`, only one of the states in it. */
    uint8_t state;
} Patch;

static inline int64_t patch_stamp(const Patch *patch, int x, int y)
{
    int64_t stamp = 0;
    for (int k = 0; k < patch->stamp_planes; k++)
        stamp |= (int64_t)(patch->stamps[k * PLANE_WORDS + block_row(y)] >> x & 1) << k;
    return stamp;
}

typedef struct {
    Area area;
    bool with_stamps;
    int coarse_level; /* aligned squares of up to this level may come as one coarse patch */
    bool (*found)(void *context, const Patch *patch); /* false ends the visit */
    void *context;
} Visit;

/* Shows the blocks that hold life and meet an area, in no order. False if `found` ended it. */
bool world_visit(const World *world, const Visit *visit);

/* Sets the cells under `mask` to those of a patch, which may lie anywhere. A cell that changes
 * takes its age from the patch's stamps, or else is 0 rounds old. */
bool world_put(World *world, const Patch *patch, const Plane *mask, Error *error);

/* The least memory that a block with life in it takes as a tile, for refusing early. */
size_t world_block_bytes(WorldSpec spec);
