/* Tiles at the end of a grid whose side is not a multiple of 64, and their neighbours. */
#pragma once

#include "tile_map.h"

/* Writes a ragged tile's next generation. `around` has the cells of the nine tiles about it. */
void ragged_step(const TileMap *map, const Tile *tile, const uint64_t *const around[9],
                 uint64_t *out);
