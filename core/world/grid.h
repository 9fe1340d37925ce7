/* Where cells can be, and what lies beyond the edge. x grows right and y down. */
#pragma once

#include "core/base/error.h"
#include "core/world/area.h"

#define MAX_COORDINATE (INT64_C(1) << 62)
#define MAX_GENERATION (INT64_C(1) << 62)
enum { MAX_SIDE = 1 << 20 };

typedef enum {
    TWIST_NONE,
    TWIST_X,      /* a Klein bottle: crossing the top or the bottom mirrors x */
    TWIST_Y,      /* and the other kind, in which crossing a side mirrors y */
    TWIST_BOTH,   /* a cross-surface */
    TWIST_SPHERE, /* the top is joined to the left, and the bottom to the right */
} Twist;

/* A side of 0 has no end, so a zeroed Grid is the unbounded plane. */
typedef struct {
    int64_t width, height;
    bool wraps;

    /* Only on a finite grid that wraps. */
    Twist twist;
    int64_t shift_x, shift_y; /* what crossing the bottom adds to x, or the right side to y */
} Grid;

bool grid_is_unbounded(Grid grid);
bool grid_is_finite(Grid grid);
bool grid_equal(Grid a, Grid b);
bool grid_has_seams(Grid grid); /* a twist or a shift */
bool grid_is_torus(Grid grid);  /* it wraps without those */

/* Whether its sides are within the limit, and its twist and shifts go together. */
bool grid_check(Grid grid, Error *error);

/* The nearest grid that can exist, in the form in which equal grids are the same. */
Grid grid_settle(Grid grid);

/* The cell that one outside stands for, and how its surroundings are turned: a step right or down
 * from the outside cell is a step backwards if it flips, and then along the other axis if it swaps.
 */
typedef struct {
    int64_t x, y;
    bool flips_x, flips_y, swaps;
} GridImage;

/* On a grid that wraps, at any distance. Both cells count from the corner of block (0, 0). */
GridImage grid_image(Grid grid, int64_t x, int64_t y);

/* On a finite grid that wraps, moves a cell that is outside to its image. False if it is inside. */
bool grid_cross_edge(Grid grid, int64_t *x, int64_t *y);

/* The same for any grid, in its own coordinates. Beyond a dead edge, the cell stays where it is. */
void grid_wrap(Grid grid, int64_t *x, int64_t *y);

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
