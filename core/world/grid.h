/* Where cells can be, and what lies beyond the edge. x grows right and y down. */
#pragma once

#include "error.h"

#include <stdint.h>

#define MAX_COORDINATE (INT64_C(1) << 62)
#define MAX_GENERATION (INT64_C(1) << 62)
enum { MAX_SIDE = 1 << 20 };

/* All four sides are inside. It is empty if right < left. */
typedef struct {
    int64_t left, top, right, bottom;
} Area;

#define AREA_EMPTY ((Area){INT64_MAX, INT64_MAX, INT64_MIN, INT64_MIN})

bool area_is_empty(Area area);
bool area_contains(Area area, int64_t x, int64_t y);
Area area_intersect(Area a, Area b);
Area area_union(Area a, Area b);
Area area_move(Area area, int64_t dx, int64_t dy);
uint64_t area_width(Area area);
uint64_t area_height(Area area);

/* A side of 0 has no end, so a zeroed Grid is the unbounded plane. */
typedef struct {
    int64_t width, height;
    bool wraps;
} Grid;

bool grid_is_unbounded(Grid grid);
bool grid_is_finite(Grid grid);
bool grid_equal(Grid a, Grid b);

/* Every cell of the grid. A bounded side is centred on 0, and an endless one stops at the limit. */
Area grid_area(Grid grid);

/* The corner of block (0, 0). On a bounded side that is the first cell. The plane's is (0, 1),
 * where macrocell files have the centre of their tree, so that they load without being shifted. */
static inline int64_t grid_origin_x(Grid grid)
{
    return -(grid.width / 2);
}

static inline int64_t grid_origin_y(Grid grid)
{
    return grid.height ? -(grid.height / 2) : 1;
}

typedef struct {
    char text[64];
} GridText;

/* What follows the rule in a pattern file: ":T96,60", or "" for the plane. */
GridText grid_suffix(Grid grid);

/* Reads such a suffix, from after its colon. */
bool grid_parse_suffix(const char *text, Grid *grid, Error *error);

/* "96x60", "96 × 60", or "64" for a square. */
bool grid_parse_size(const char *text, Grid *grid, Error *error);

/* "96 × 60, edges wrap" */
GridText grid_describe(Grid grid);
