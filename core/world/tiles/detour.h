/* A long advance of a sparse pattern goes by way of a mosaic, and comes back to tiles. */
#pragma once

#include "core/world/tiles/tile_map.h"

/* Whether that is possible, and looks quicker for the next burst, which is the first `count` tiles
 * of the queue. */
bool detour_is_quicker(const TileMap *map, uint32_t count);

/* Plays up to so many generations, for as long as it stays quicker and there is memory to spare.
 * False only if the task stops it. The map stays as it is until the way back. `done` is the share
 * of the caller's work that lies behind it. */
bool detour_take(TileMap *map, int64_t generations, double done, Task *task);
