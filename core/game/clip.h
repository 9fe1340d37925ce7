/* Cells on their way onto a board, and small pictures of them. */
#pragma once

#include "core/runtime/runtime.h"
#include "core/world/raster.h"

/* It never changes, and any thread may use it. */
typedef struct {
    Rule *rule;
    int64_t width, height; /* in cells */
    Area area;             /* where they were */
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

/* A pattern from a file, or else from text, for the caller to free. `stand_in` serves if the
 * pattern's own rule is missing. */
bool clip_read(Runtime *runtime, Rule *stand_in, const char *path, const char *text, Clip *clip,
               Task *task);
