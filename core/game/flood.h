/* The patch of cells in one state that a cell belongs to. They touch by their sides. */
#pragma once

#include "core/game/figure.h"
#include "core/world/world.h"

enum { MAX_FLOOD_SIDE = 4096 };

/* It stays within `walls`, and fails if it would go on for ever or past the limit. */
bool flood_trace(const World *world, int64_t x, int64_t y, Area walls, FigureRun *take,
                 void *context, Error *error);
