/* When a picture of a world starts to repeat. That may be although the world never does, as when a
 * gun's gliders leave the picture. */
#pragma once

#include "core/world/world.h"

enum { LOOP_SEARCH_GENERATIONS = 1 << 14 };

typedef struct {
    int64_t start;  /* counted from the world's generation */
    int64_t period; /* 0 if none was found */
    int64_t searched;
} Loop;

/* Of the cells in an area. The world stays as it is. */
bool loop_of_area(World *world, Area area, Loop *loop, Task *task);

/* Of all the cells, wherever they have moved to. */
bool loop_of_shape(World *world, Loop *loop, Task *task);
