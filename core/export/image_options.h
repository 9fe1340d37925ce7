/* What is wanted of a picture. A number that is 0 is left to Life. */
#pragma once

#include "core/world/world.h"

enum { MAX_GIF_FRAMES = 1000, MAX_IMAGE_SIDE = 4096, MAX_IMAGE_CELL = 64 };

typedef struct {
    Area area;           /* if it is empty: a grid of ordinary size whole, or else the pattern */
    int64_t generations; /* of a GIF's loop, unless it has one period */
    double speed;        /* in frames a second; 0 is as fast as a GIF goes */
    uint32_t colors[MAX_STATES]; /* 0xRRGGBB, from the background up */
    int cell_size;               /* in pixels */
    bool has_grid_lines;

    /* Only for a GIF. */
    int64_t stride;      /* generations from one frame to the next */
    bool follows;        /* the pattern, or the cells in the area, as they travel on the plane */
    bool has_one_period; /* from where the picture starts to repeat, so that the loop has no seam */
} ImageOptions;
