/* Places on a grid as the keys of an Interner. */
#pragma once

#include "core/base/interner.h"
#include "core/world/grid.h"

/* A place beyond an edge that wraps has the key of its image. */
static inline Key place_key(Grid grid, int64_t x, int64_t y, uint32_t tag)
{
    if (grid.wraps)
        grid_wrap(grid, &x, &y);
    return (Key){{(uint32_t)x, (uint32_t)((uint64_t)x >> 32), (uint32_t)y,
                  (uint32_t)((uint64_t)y >> 32), tag}};
}
