/* The tile engine: a sparse set of 64 x 64 tiles, of which only those that change are stepped. */
#pragma once

#include "core/world/engine.h"

enum { MAX_STAMP_PLANES = 63 };

extern const EngineCalls tile_engine;

int64_t tiles_population(const World *world);
size_t tiles_footprint(const World *world);

/* For a world that keeps statistics: all its births, and the age of its oldest living cell. */
Count tiles_births(const World *world);
int64_t tiles_oldest(const World *world);

/* Has an empty world go on from another's statistics, before it is given that one's cells. */
void tiles_inherit_statistics(World *heir, const World *world);

/* The size of a tile's cells and ages at some round. */
size_t tiles_body_bytes(WorldSpec spec, int64_t round);
