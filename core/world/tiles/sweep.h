/* The order in which the tiles of a burst take their steps, and on which threads. */
#pragma once

#include "core/world/tiles/step.h"

/* Takes the first `count` tiles of the queue through each of the steps. */
void sweep_burst(TileMap *map, uint32_t count, Step *steps, int length);
