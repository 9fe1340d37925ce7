/* Which rows of which tiles need stepping, under a rule that is not plain.
 *
 * A tile has 16 bands of four rows, and a set of them has a bit for each. A step leaves in a tile
 * the bands that it has stirred, and the next steps every band within reach of one. Where tiles may
 * sleep, a cell stirs if it differs from two generations ago. Otherwise all life does, and only
 * empty space is left alone. */
#pragma once

#include "core/world/tiles/tile_map.h"

enum { BAND_SIDE = SUM_ROWS, BANDS = BLOCK_SIDE / BAND_SIDE };

/* The first row of a set of bands, and the one after its last. 0 if it is empty. */
static inline int bands_start(unsigned bands)
{
    return bands ? BAND_SIDE * __builtin_ctz(bands) : 0;
}

static inline int bands_end(unsigned bands)
{
    return BAND_SIDE * bit_length(bands);
}

/* For a tile that is awake: wakes those within reach of its stir, and adds those that are missing.
 */
bool stir_spread(TileMap *map, uint32_t index, Error *error);

/* What a step stirs that gives the tile these cells. */
Stir stir_of_step(const TileMap *map, const Tile *tile, const uint64_t *next);

/* After that step. The tile stays awake if anything is stirred. */
void stir_leave(TileMap *map, uint32_t index, Stir stir);
