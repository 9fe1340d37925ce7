/* Cells on their way onto a board, and small pictures of them. */
#pragma once

#include "core/world/raster.h"

/* It never changes, and any thread may use it. */
typedef struct {
    Rule *rule;
    int64_t width, height; /* in cells */
    Viewport view;
    Sample samples[];
} Preview;

/* Of an area, in at most `longest` samples each way. */
Preview *preview_new(const World *world, Area area, int longest, Error *error);
void preview_free(Preview *preview);

/* A zeroed one is absent. */
typedef struct {
    World *world; /* a draft */
    Area area;
} Clip;
