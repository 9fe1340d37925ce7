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

static int64_t wrapped(int64_t position, int64_t side)
{
    return (position % side + side) % side;
}

/* `along` is the position on an edge that is crossed forwards (1) or backwards (-1). */
static int64_t across_edge(int64_t along, int64_t side, int way, bool is_twisted, int64_t shift)
{
    if (!way)
        return along;
    return is_twisted ? side - 1 - along - shift : along + way * shift;
}

bool grid_cross_edge(Grid grid, int64_t *x, int64_t *y)
{
    int way_x = (*x >= grid.width) - (*x < 0), way_y = (*y >= grid.height) - (*y < 0);
    int64_t near_x = *x - way_x, near_y = *y - way_y;
    bool is_corner = way_x && way_y, is_cross = grid.twist == TWIST_BOTH;
    if (!way_x && !way_y)
        return false;
    if (grid.twist == TWIST_SPHERE || (is_cross && is_corner)) { /* a corner is its own neighbour */
        *x = is_corner ? near_x : near_y;
        *y = is_corner ? near_y : near_x;
        return true;
    }
    *x =
        wrapped(across_edge(*x, grid.width, way_y, grid.twist == TWIST_X || is_cross, grid.shift_x),
                grid.width);
    *y = wrapped(
        across_edge(*y, grid.height, way_x, grid.twist == TWIST_Y || is_cross, grid.shift_y),
        grid.height);
    return true;
}

void grid_wrap(Grid grid, int64_t *x, int64_t *y)
{
    if (!grid.wraps)
        return;
    int64_t column = *x - grid_origin_x(grid), row = *y - grid_origin_y(grid);
    if (grid_is_finite(grid)) {
        grid_cross_edge(grid, &column, &row);
    } else {
        column = grid.width ? wrapped(column, grid.width) : column;
        row = grid.height ? wrapped(row, grid.height) : row;
    }
    *x = grid_origin_x(grid) + column;
    *y = grid_origin_y(grid) + row;
}
