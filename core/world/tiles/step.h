/* One generation of the tiles in the queue: the inner loop of the tile engine.
 *
 * Finding out what has changed costs half as much again as the step itself, so it is done once in a
 * burst of up to MAX_BURST generations. A change spreads by at most a cell a generation, so waking
 * every tile within that many cells of one is enough for the whole of the next burst. */
#pragma once

#include "tile_map.h"

enum { MAX_BURST = 4 };

/* Steps the first `count` tiles of the queue, which must own their bodies, into the other phase,
 * and updates the sums of births and deaths. The last step of a burst wakes tiles for the next. */
void step_queue(TileMap *map, uint32_t count, bool is_first, bool is_last);
