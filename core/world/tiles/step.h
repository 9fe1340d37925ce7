/* One generation of the tiles that are awake: the inner loop of the tile engine. */
#pragma once

#include "tile_map.h"

/* Steps the first `count` tiles of the queue, which must own their bodies, into the other phase.
 * Wakes the tiles that the next step needs and updates the sums of births and deaths. */
void step_queue(TileMap *map, uint32_t count);
