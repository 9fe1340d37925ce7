/* One generation of some tiles: the inner loop of the tile engine.
 *
 * Finding out what has changed costs half as much again as the step itself, so it is done once in a
 * burst of up to MAX_BURST generations. A change spreads by at most a cell a generation, so waking
 * every tile within that many cells of one is enough for the whole of the next burst. */
#pragma once

#include "core/world/tiles/tile_map.h"

enum { MAX_BURST = 4 };

typedef struct {
    TileMap *map;
    int phase; /* of the cells that it starts from */
    int64_t round;
    const void *kernel_data;
    bool is_first, wakes;
    atomic_llong births; /* that it has counted */
} Step;

/* Step `index` of a burst that starts from where the map is. The last wakes tiles for the next. */
void step_plan(Step *step, TileMap *map, int index, int length);

/* The tiles must own their bodies, and their neighbours must have had the step before. Threads may
 * step different tiles at the same time. */
void step_tiles(Step *step, const uint32_t *queue, size_t count);

/* Like step_tiles, with cells that have been worked out already, a block for each. It wakes none.
 */
void step_adopt(Step *step, const uint32_t *queue, size_t count, const uint64_t *blocks);
