#include "core/world/fit.h"

static bool needs_bounds(Rule *rule, Grid grid)
{
    return !grid_is_finite(grid) &&
           rule_for_ground(rule, grid_is_unbounded(grid))->traits.fills_void;
}

static bool has_odd_side(const Rule *rule, Grid grid)
{
    return rule->traits.is_block && grid.wraps && (grid.width | grid.height) & 1;
}

/* The two halves of a block that lies across a seam must agree on its corner, place and chance. */
static bool tears_blocks(const Rule *rule, Grid grid)
{
    const Traits *traits = &rule->traits;
    return traits->is_block && grid_has_seams(grid) &&
           (grid.twist != TWIST_NONE || (grid.shift_x | grid.shift_y) & 1 || traits->is_random ||
            traits->place_period > 2);
}

static bool check(Rule *rule, Grid grid, Error *error)
{
    if (needs_bounds(rule, grid))
        return fail(error, "%s gives birth to cells with no neighbours, so it needs a bounded grid",
                    rule->name);
    if (has_odd_side(rule, grid))
        return fail(error,
                    "%s works on blocks of 2 × 2 cells, so sides that wrap must be even, "
                    "and this grid is %s",
                    rule->name, grid_describe(grid).text);
    if (tears_blocks(rule, grid))
        return fail(error,
                    "%s works on blocks of 2 × 2 cells, which would not meet across the "
                    "edges of this grid (%s); use a plain torus",
                    rule->name, grid_describe(grid).text);
    return true;
}

bool fit_check(Rule *rule, Grid grid, Error *error)
{
    if (check(rule, grid, error))
        return true;
    error->kind = ERROR_NEEDS_GRID;
    return false;
}

Grid world_nearest_grid(Rule *rule, Grid wanted, Grid usual)
{
    Grid grid = wanted;
    if (needs_bounds(rule, grid))
        grid =
            (Grid){grid.width ? grid.width : usual.width, grid.height ? grid.height : usual.height,
                   .wraps = grid_is_unbounded(grid) ? usual.wraps : grid.wraps};
    if (tears_blocks(rule, grid))
        grid = (Grid){grid.width, grid.height, .wraps = true};
    if (has_odd_side(rule, grid)) {
        grid.width += grid.width & 1;
        grid.height += grid.height & 1;
    }
    return grid;
}
