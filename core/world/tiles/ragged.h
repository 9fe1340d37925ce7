/* Tiles at the end of a grid whose side is not a multiple of 64, and those across its seam. */
#pragma once

#include "core/world/tiles/tile_map.h"

/* Writes the generation that follows one phase of a ragged tile. */
void ragged_step(const TileMap *map, const Tile *tile, int phase, uint64_t *out);

/* Clears the cells that are beyond the grid. */
void ragged_trim(const TileMap *map, const Tile *tile, uint64_t *out);
