/* Grids whose edges are joined with a twist or a shift. To the rest of the engine they have dead
 * edges. A tile on the rim gets the cells from across the seams one at a time, before each step. */
#pragma once

#include "core/world/tiles/tile_map.h"

/* Wakes the tiles across the seams from this one, and makes those that are missing. */
bool seams_wake_across(TileMap *map, uint32_t index, Error *error);

/* Like rule_step for the tile, with the ring of cells beyond the grid filled in. */
void seams_step(const TileMap *map, const Tile *tile, int phase, uint64_t *out);
