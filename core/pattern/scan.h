/* A world's live cells in reading order, a band of blocks at a time. */
#pragma once

#include "core/world/world.h"

typedef struct {
    /* Takes some cells side by side in one state. The next call may continue them. */
    void (*take)(void *context, int64_t x, int64_t y, int length, uint8_t state);

    /* Asked between bands, so that the scan can end early, with success. */
    bool (*has_had_enough)(void *context);
    void *context;
} Scan;

bool scan_world(const World *world, const CellCounts *counts, Scan scan, Task *task);
