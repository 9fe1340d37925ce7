/* A picture of part of a world, at a cost that follows the size of the picture. */
#pragma once

#include "core/world/world.h"

typedef struct {
    uint8_t state; /* of one of its live cells, or 0 if it has none */
    uint8_t share; /* how much of it is alive, out of 255 */
    uint8_t age;   /* of that cell, if asked for and known: see raster_age */
    uint8_t next;  /* left to probe.h */
} Sample;

/* A sample stands for a square of 2^level cells. Sample (0, 0) has its corner at the grid's origin,
 * and the picture starts at sample (column, row). */
typedef struct {
    int64_t column, row;
    int width, height;
    int level;
    bool with_ages;
} Viewport;

/* The most detailed picture of an area with no more than `longest` samples each way. */
Viewport raster_fit(Grid grid, Area area, int longest);

/* An age in a byte: 0 stays 0, and each doubling from 1 adds 16, as far as that goes. */
uint8_t raster_age(int64_t rounds);

/* Fills width * height samples, row by row. */
void raster_draw(const World *world, Viewport viewport, Sample *samples);
