#include "core/world/grid.h"

#include "core/base/basics.h"

bool grid_is_unbounded(Grid grid)
{
    return !grid.width && !grid.height;
}

bool grid_is_finite(Grid grid)
{
    return grid.width && grid.height;
}

bool grid_equal(Grid a, Grid b)
{
    return a.width == b.width && a.height == b.height &&
           (a.wraps == b.wraps || grid_is_unbounded(a)) && a.twist == b.twist &&
           a.shift_x == b.shift_x && a.shift_y == b.shift_y;
}

Area grid_area(Grid grid)
{
    int64_t x = grid_origin_x(grid), y = grid_origin_y(grid);
    return (Area){grid.width ? x : x - MAX_COORDINATE, grid.height ? y : y - MAX_COORDINATE,
                  x - 1 + (grid.width ? grid.width : MAX_COORDINATE),
                  y - 1 + (grid.height ? grid.height : MAX_COORDINATE)};
}

bool grid_has_seams(Grid grid)
{
    return grid.twist != TWIST_NONE || grid.shift_x || grid.shift_y;
}

bool grid_is_torus(Grid grid)
{
    return grid.wraps && !grid_has_seams(grid);
}

Grid grid_settle(Grid grid)
{
    if (!grid.wraps || !grid_is_finite(grid))
        return (Grid){grid.width, grid.height, .wraps = grid.wraps};
    grid.height = grid.twist == TWIST_SPHERE ? grid.width : grid.height;
    bool is_plain = grid.twist == TWIST_NONE;
    grid.shift_x = is_plain ? grid.shift_x % grid.width
                            : grid.twist == TWIST_X && grid.shift_x && grid.width % 2 == 0;
    grid.shift_y = is_plain ? grid.shift_y % grid.height
                            : grid.twist == TWIST_Y && grid.shift_y && grid.height % 2 == 0;
    return grid;
}

/* Brings a position onto a side, and returns how many times it had passed the far end. */
static int64_t wrap(int64_t *position, int64_t side)
{
    if (!side || (*position >= 0 && *position < side))
        return 0;
    int64_t laps = (*position - (*position < 0 ? side - 1 : 0)) / side;
    *position -= laps * side;
    return laps;
}

GridImage grid_image(Grid grid, int64_t x, int64_t y)
{
    int64_t laps_x = wrap(&x, grid.width), laps_y = wrap(&y, grid.height);
    if (grid.twist == TWIST_SPHERE) { /* a quarter turn about a corner is a mirror and a swap */
        x = laps_x & 1 ? grid.width - 1 - x : x;
        y = laps_y & 1 ? grid.height - 1 - y : y;
        bool swaps = (laps_x ^ laps_y) & 1;
        return (GridImage){swaps ? y : x, swaps ? x : y, laps_x & 1, laps_y & 1, swaps};
    }
    GridImage image = {
        x, y, .flips_x = laps_y & 1 && (grid.twist == TWIST_X || grid.twist == TWIST_BOTH),
        .flips_y = laps_x & 1 && (grid.twist == TWIST_Y || grid.twist == TWIST_BOTH)};
    bool is_plain = grid.twist == TWIST_NONE;
    image.x =
        image.flips_x ? grid.width - 1 - x - grid.shift_x : x + is_plain * laps_y * grid.shift_x;
    image.y =
        image.flips_y ? grid.height - 1 - y - grid.shift_y : y + is_plain * laps_x * grid.shift_y;
    wrap(&image.x, grid.width);
    wrap(&image.y, grid.height);
    return image;
}

bool grid_cross_edge(Grid grid, int64_t *x, int64_t *y)
{
    if (*x >= 0 && *x < grid.width && *y >= 0 && *y < grid.height)
        return false;
    GridImage image = grid_image(grid, *x, *y);
    *x = image.x;
    *y = image.y;
    return true;
}

void grid_wrap(Grid grid, int64_t *x, int64_t *y)
{
    if (!grid.wraps)
        return;
    GridImage image = grid_image(grid, *x - grid_origin_x(grid), *y - grid_origin_y(grid));
    *x = grid_origin_x(grid) + image.x;
    *y = grid_origin_y(grid) + image.y;
}
