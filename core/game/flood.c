#include "core/game/flood.h"

#include "core/base/array.h"
#include "core/world/raster.h"

#include <stdlib.h>

typedef struct {
    int x, y;
} Seed;

/* Places count from the corner of the area that is searched. */
typedef struct {
    Area area, walls;
    int width, height;
    Sample *cells; /* `next` marks those that have been reached */
    uint8_t state;
    int slant; /* 1 among hexagons, which also touch to the north-west and the south-east */
    Seed *seeds;
    size_t count, capacity;
    FigureRun *take;
    void *context;
    Error *error;
} Flood;

static bool is_open(const Flood *flood, int x, int y)
{
    if (x < 0 || y < 0 || x >= flood->width || y >= flood->height)
        return false;
    Sample cell = flood->cells[y * flood->width + x];
    return cell.state == flood->state && !cell.next;
}

/* One for each open run that meets a stretch of a row. */
static bool sow(Flood *flood, int left, int right, int y)
{
    for (int x = left; x <= right; x++) {
        if (!is_open(flood, x, y) || (x > left && is_open(flood, x - 1, y)))
            continue;
        if (!ARRAY_RESERVE(flood->seeds, flood->capacity, flood->count + 1))
            return fail_memory(flood->error);
        flood->seeds[flood->count++] = (Seed){x, y};
    }
    return true;
}

/* Whether a run is at an edge of the area that is no wall. */
static bool leaks(const Flood *flood, Area run)
{
    Area around = {run.left - 1, run.top - 1, run.right + 1, run.bottom + 1};
    return !area_equal(area_intersect(around, flood->walls), area_intersect(around, flood->area));
}

static bool spread(Flood *flood, Seed seed)
{
    int left = seed.x, right = seed.x;
    while (is_open(flood, left - 1, seed.y))
        left--;
    while (is_open(flood, right + 1, seed.y))
        right++;
    for (int x = left; x <= right; x++)
        flood->cells[seed.y * flood->width + x].next = true;

    Area run = area_move((Area){left, seed.y, right, seed.y}, flood->area.left, flood->area.top);
    if (leaks(flood, run))
        return fail(flood->error,
                    "nothing encloses that within %s cells each way; select the part to fill",
                    number_grouped(MAX_FLOOD_SIDE / 2.0).text);
    return flood->take(flood->context, run.left, run.top, right - left + 1) &&
           sow(flood, left - flood->slant, right, seed.y - 1) &&
           sow(flood, left, right + flood->slant, seed.y + 1);
}

/* Walls that are close enough are all there is to search. Otherwise, a flood that gets past the
 * pattern never ends, so a rim around that is enough to tell. */
static Area searched_area(Area walls, Area life, int64_t x, int64_t y)
{
    if (MAX(area_width(walls), area_height(walls)) <= MAX_FLOOD_SIDE)
        return walls;
    int64_t half = MAX_FLOOD_SIDE / 2;
    Area area = area_intersect(walls, (Area){x - half, y - half, x + half, y + half});
    life = area_union(life, (Area){x, y, x, y});
    return area_intersect(area,
                          (Area){life.left - 1, life.top - 1, life.right + 1, life.bottom + 1});
}

bool flood_trace(const World *world, int64_t x, int64_t y, Area walls, FigureRun *take,
                 void *context, Error *error)
{
    WorldSpec spec = world_spec(world);
    CellCounts counts;
    if (!area_contains(walls, x, y))
        return true;
    if (!world_count(world, &counts, error))
        return false;
    Area area = searched_area(walls, counts.bounds, x, y);
    Viewport view = raster_fit(spec.grid, area, MAX_FLOOD_SIDE + 1);
    Flood flood = {area, walls, view.width, view.height, .take = take, context, error};
    flood.slant = spec.rule->traits.lattice == LATTICE_HEXAGONAL;
    flood.cells = budget_allocate(&spec.resources->budget, FOR_ANYTHING,
                                  sizeof(Sample) * (size_t)view.width * (size_t)view.height, error);
    if (!flood.cells)
        return false;

    raster_draw(world, view, flood.cells);
    Seed seed = {(int)(x - area.left), (int)(y - area.top)};
    flood.state = flood.cells[seed.y * flood.width + seed.x].state;
    bool is_fine = spread(&flood, seed);
    while (is_fine && flood.count) {
        seed = flood.seeds[--flood.count];
        is_fine = !is_open(&flood, seed.x, seed.y) || spread(&flood, seed);
    }
    free(flood.seeds);
    budget_free(flood.cells);
    return is_fine;
}
