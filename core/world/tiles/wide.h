/* One generation of the tiles in the queue, under a rule that is not plain.
 *
 * A tile is unpacked onto a sheet, with a margin as wide as the rule's reach. Where that is wide,
 * tiles that lie together share one.
 * The new cells are kept aside until all are known, so the work can be stopped at any moment. */
#pragma once

#include "core/world/tiles/tile_map.h"

/* The memory that serves from one generation to the next. */
typedef struct Wide Wide;

Wide *wide_new(TileMap *map, Error *error);
void wide_free(Wide *wide);

/* Writes the next generation into the other phase of the first `count` tiles of the queue, which
 * must own their bodies. A failure changes no cell, and leaves those tiles awake. */
bool wide_step(Wide *wide, uint32_t count, double progress, Task *task);
