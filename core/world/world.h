/* Cells under a rule on a grid, at some generation. One thread at a time may use a world and its
 * copies. Whatever fails leaves a world at a whole generation, with its statistics right. */
#pragma once

#include "core/base/task.h"
#include "core/world/fit.h"
#include "core/world/patch.h"
#include "core/world/spec.h"

/* An empty world. Every grid passes grid_check here, however it was made, and fit_check too
 * unless it is for a draft. */
World *world_new(WorldSpec spec, int64_t generation, Error *error);
void world_free(World *world);

/* Cheap: the two share their cells until one of them changes. */
World *world_copy(World *world, Error *error);

/* A copy, with the statistics, that shares no cells with the original. Another thread may own, run
 * and free it. It costs time and memory in proportion to the pattern. */
World *world_fork(World *world, Task *task);

/* Leaves a copy with nothing that its originals will change, and without a cache. Another
 * thread may then read it, though this one must free it. */
bool world_detach(World **world, Task *task);

/* The same cells in the same places under another spec. States that the new rule lacks become 1,
 * but see rule_drops_traces. Cells outside the new grid are left out. Statistics go on if both
 * worlds keep them. */
World *world_convert(World *world, WorldSpec spec, Task *task);

/* Like world_convert, but every cell moves by (dx, dy), a block at a time. */
World *world_move(World *world, WorldSpec spec, int64_t dx, int64_t dy, Task *task);

/* The same cells, with their statistics, at another generation. */
World *world_renumber(World *world, int64_t generation, Task *task);

WorldSpec world_spec(const World *world);
int64_t world_generation(const World *world);

/* Whether it counts births, deaths and ages. */
bool world_keeps_statistics(const World *world);

/* Whether it stores each distinct square once. It may then have far more cells than could be listed
 * one by one, and is better saved as a macrocell file. */
bool world_is_compact(const World *world);

/* Whether a look at all its cells costs no more than a generation, as the outlook needs. */
bool world_can_be_watched(const World *world);

/* Whether running it fills a cache that its copies share, and that world_detach lets go of. */
bool world_has_cache(const World *world);

/* Generations played since the statistics began. A cell's age is this less its stamp. */
int64_t world_round(const World *world);

/* A hash of the cells and their places, which is 0 if there are none. It looks at every block. */
uint64_t world_digest(const World *world);

/* The same without a rule's traces. */
uint64_t world_live_digest(const World *world);

/* About the most memory that a copy will come to hold for itself. Never 0. */
size_t world_footprint(const World *world);

/* Goes up whenever an edit changes a cell. */
uint64_t world_edits(const World *world);

/* Whether so many more generations are within the limit. */
bool world_can_advance(const World *world, int64_t generations, Error *error);

/* On failure, the world may have gone part of the way. */
bool world_advance(World *world, int64_t generations, Task *task);

bool world_count(const World *world, CellCounts *counts, Error *error);

WorldStats world_stats(const World *world);

/* Shows the blocks that hold life and meet an area, in no order. False if `found` ended it. */
bool world_visit(const World *world, const Visit *visit);

/* Sets the cells under `mask` to those of a patch, which may lie anywhere. A cell that changes
 * takes its age from the patch's stamps, or else is 0 rounds old. */
bool world_put(World *world, const Patch *patch, const Plane *mask, Error *error);

/* The least memory that a block with life in it takes unless the world is compact, for refusing
 * early. */
size_t world_block_bytes(WorldSpec spec);
