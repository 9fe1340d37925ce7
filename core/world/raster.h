/* A picture of part of a world, at a cost that follows the size of the picture. */
#pragma once

#include "world.h"

typedef struct {
    uint8_t state; /* of one of its live cells, or 0 if it has none */
    uint8_t share; /* how much of it is alive, out of 255 */
} Sample;

/* A sample stands for a square of 2^level cells. Sample (0, 0) has its corner at the grid's origin,
 * and the picture starts at sample (column, row). */
typedef struct {
    int64_t column, row;
    int width, height;
    int level;
} Viewport;

/* Fills width * height samples, row by row. */
void raster_draw(const World *world, Viewport viewport, Sample *samples);
