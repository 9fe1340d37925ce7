#include "core/pattern/load_options.h"

Grid grid_wish_apply(GridWish wish, Grid grid)
{
    if (wish.edges == EDGES_UNBOUNDED)
        return (Grid){0};
    if (grid_is_unbounded(grid) && (wish.width || wish.edges != EDGES_UNSAID))
        grid = wish.usual;
    if (wish.width) {
        grid.width = wish.width;
        grid.height = wish.height;
    }
    if (wish.edges != EDGES_UNSAID)
        grid = (Grid){grid.width, grid.height, .wraps = wish.edges == EDGES_WRAP};
    return grid_settle(grid);
}
