/* Rectangles of cells. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* All four sides are inside. It is empty if right < left. */
typedef struct {
    int64_t left, top, right, bottom;
} Area;

#define AREA_EMPTY ((Area){INT64_MAX, INT64_MAX, INT64_MIN, INT64_MIN})

bool area_is_empty(Area area);
bool area_equal(Area a, Area b);
bool area_contains(Area area, int64_t x, int64_t y);
Area area_intersect(Area a, Area b);
Area area_union(Area a, Area b);
Area area_move(Area area, int64_t dx, int64_t dy);
uint64_t area_width(Area area);
uint64_t area_height(Area area);
