/* How cells go into and out of a world: a block at a time. */
#pragma once

#include "core/rule/block.h"
#include "core/world/area.h"

enum { MAX_STAMP_PLANES = 63 };

/* A block of cells on its way into or out of a world. */
typedef struct {
    int64_t x, y; /* the top-left cell */
    const uint64_t *cells;
    int planes;

    /* Optional: for each live cell, the round at which it was 0 rounds old, as bit planes. */
    const uint64_t *stamps;
    int stamp_planes;

    /* A coarse patch has no `cells`, only one of the states in it. */
    uint8_t state;
} Patch;

static inline int64_t patch_stamp(const Patch *patch, int x, int y)
{
    int64_t stamp = 0;
    for (int k = 0; k < patch->stamp_planes; k++)
        stamp |= (int64_t)(patch->stamps[k * PLANE_WORDS + block_row(y)] >> x & 1) << k;
    return stamp;
}

typedef struct {
    Area area;
    bool with_stamps;
    int coarse_level; /* aligned squares of up to this level may come as one coarse patch */
    bool (*found)(void *context, const Patch *patch); /* false ends the visit */
    void *context;
} Visit;
