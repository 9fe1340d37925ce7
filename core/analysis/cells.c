#include "core/analysis/cells.h"

#include "core/base/array.h"
#include "core/base/basics.h"
#include "core/world/pen.h"

#include <stdlib.h>

bool cells_add(Cells *cells, Cell cell, Error *error)
{
    if (!ARRAY_RESERVE(cells->items, cells->capacity, cells->count + 1))
        return fail_memory(error);
    cells->items[cells->count++] = cell;
    return true;
}

static int by_columns(const void *first, const void *second)
{
    const Cell *a = first, *b = second;
    return (a->x > b->x) - (a->x < b->x);
}

static int by_rows(const void *first, const void *second)
{
    const Cell *a = first, *b = second;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : by_columns(a, b);
}

void cells_sort(Cells *cells)
{
    if (cells->count)
        qsort(cells->items, cells->count, sizeof *cells->items, by_rows);
}

const Cell *cells_find(const Cells *cells, int64_t x, int64_t y)
{
    return cells->count
               ? bsearch(&(Cell){x, .y = y}, cells->items, cells->count, sizeof(Cell), by_rows)
               : NULL;
}

bool cells_copy(Cells *copy, const Cells *cells, Error *error)
{
    if (!ARRAY_RESERVE(copy->items, copy->capacity, cells->count))
        return fail_memory(error);
    for (copy->count = 0; copy->count < cells->count; copy->count++)
        copy->items[copy->count] = cells->items[copy->count];
    return true;
}

void cells_free(Cells *cells)
{
    free(cells->items);
    *cells = (Cells){0};
}

typedef struct {
    Cells *cells;
    int planes;
} Listing;

static bool add_block(void *context, const Patch *patch)
{
    const Listing *listing = context;
    Plane live = block_live(patch->cells, listing->planes);
    Error ignored;
    for (int y = 0; y < BLOCK_SIDE; y++)
        for (uint64_t row = live.words[block_row(y)]; row; row &= row - 1) {
            int x = __builtin_ctzll(row);
            uint8_t state = block_state(patch->cells, listing->planes, x, y);
            if (!cells_add(listing->cells, (Cell){patch->x + x, patch->y + y, state}, &ignored))
                return false;
        }
    return true;
}

bool cells_of_world(Cells *cells, const World *world, Error *error)
{
    WorldSpec spec = world_spec(world);
    Listing listing = {cells, traits_live_planes(&spec.rule->traits, spec.rule->planes)};
    cells->count = 0;
    if (!world_visit(world, &(Visit){grid_area(spec.grid), .found = add_block, &listing}))
        return fail_memory(error);
    cells_sort(cells);
    return true;
}

World *cells_to_world(const Cells *cells, WorldSpec spec, int64_t generation, Error *error)
{
    World *world = world_new(spec, generation, error);
    if (!world)
        return NULL;
    Pen pen;
    pen_begin(&pen, world);
    bool is_drawn = true;
    for (size_t i = 0; is_drawn && i < cells->count; i++)
        is_drawn =
            pen_run(&pen, cells->items[i].x, cells->items[i].y, 1, cells->items[i].state, error);
    if (pen_end(&pen, is_drawn, error))
        return world;
    world_free(world);
    return NULL;
}

Area cells_bounds(const Cells *cells)
{
    Area bounds = AREA_EMPTY;
    for (size_t i = 0; i < cells->count; i++)
        bounds = area_union(bounds, (Area){cells->items[i].x, cells->items[i].y, cells->items[i].x,
                                           cells->items[i].y});
    return bounds;
}

/* Cuts the ring of columns open at its widest gap, and then swaps x and y for the other way. */
static void unwrap_and_swap(Cells *cells, int64_t side)
{
    Cell *items = cells->items;
    qsort(items, cells->count, sizeof *items, by_columns);
    size_t cut = 0;
    int64_t widest = side ? items[0].x + side - items[cells->count - 1].x : INT64_MAX;
    for (size_t i = 1; side && i < cells->count; i++)
        if (items[i].x - items[i - 1].x > widest) {
            widest = items[i].x - items[i - 1].x;
            cut = i;
        }
    for (size_t i = 0; i < cells->count; i++)
        items[i] = (Cell){items[i].y, items[i].x + (i < cut ? side : 0), items[i].state};
}

void cells_unwrap(Cells *cells, Grid grid)
{
    if (!cells->count || !grid_is_torus(grid))
        return;
    unwrap_and_swap(cells, grid.width);
    unwrap_and_swap(cells, grid.height);
    cells_sort(cells);
}

static int64_t shortest(int64_t distance, int64_t side)
{
    return side ? ((distance + side / 2) % side + side) % side - side / 2 : distance;
}

bool cells_match(const Cells *cells, const Cells *later, Grid grid, int64_t *dx, int64_t *dy)
{
    if (cells->count != later->count || !cells->count)
        return false;
    *dx = later->items[0].x - cells->items[0].x;
    *dy = later->items[0].y - cells->items[0].y;
    for (size_t i = 0; i < cells->count; i++) {
        Cell a = cells->items[i], b = later->items[i];
        if (b.x - a.x != *dx || b.y - a.y != *dy || a.state != b.state)
            return false;
    }
    *dx = shortest(*dx, grid_is_torus(grid) ? grid.width : 0);
    *dy = shortest(*dy, grid_is_torus(grid) ? grid.height : 0);
    return true;
}

bool cells_come_back(const Cells *cells, const Cells *later, WorldSpec spec, int64_t time,
                     int64_t *dx, int64_t *dy)
{
    const Traits *traits = &spec.rule->traits;
    int64_t right, down;
    if (!traits_allow_repeat(traits, time) ||
        !cells_match(cells, later, spec.grid, &right, &down) ||
        !traits_allow_shift(traits, right, down))
        return false;
    /* What moves will cross the seam, where the rule's places must line up too. */
    if (spec.grid.wraps &&
        !traits_allow_shift(traits, right ? spec.grid.width : 0, down ? spec.grid.height : 0))
        return false;
    *dx = right;
    *dy = down;
    return true;
}

uint64_t cells_digest(const Cells *cells, int64_t dx, int64_t dy)
{
    uint64_t digest = 0;
    for (const Cell *cell = cells->items; cell < cells->items + cells->count; cell++)
        digest += cell_digest(*cell, dx, dy);
    return digest;
}
