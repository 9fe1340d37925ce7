#include "core/world/world.h"

#include "core/base/basics.h"
#include "core/world/engines.h"

#include <stdlib.h>

static bool check_spec(WorldSpec spec, Error *error)
{
    return grid_check(spec.grid, error) &&
           (spec.is_draft || fit_check(spec.rule, grid_settle(spec.grid), error));
}

static World *allocate(World base, Error *error)
{
    World *world = calloc(1, base.calls->size);
    if (!world) {
        error_set_memory(error);
        return NULL;
    }
    *world = base;
    rule_retain(base.spec.rule);
    return world;
}

static World *unless_failed(World *world, bool succeeded)
{
    if (succeeded)
        return world;
    world_free(world);
    return NULL;
}

World *world_new(WorldSpec spec, int64_t generation, Error *error)
{
    spec.rule = rule_for_ground(spec.rule, grid_is_unbounded(spec.grid));
    const EngineCalls *calls = check_spec(spec, error) ? engine_for(spec, error) : NULL;
    if (!calls)
        return NULL;
    spec.grid = grid_settle(spec.grid);
    spec.stats = spec.stats && calls->statistics;
    spec.is_compact = calls->is_compact;
    World *world = allocate((World){.calls = calls, .spec = spec, .generation = generation}, error);
    return unless_failed(world, world && calls->create(world, error));
}

void world_free(World *world)
{
    if (!world)
        return;
    world->calls->destroy(world);
    rule_release(world->spec.rule);
    free(world);
}

World *world_copy(World *world, Error *error)
{
    World *copy = allocate(*world, error);
    return unless_failed(copy, copy && world->calls->copy(copy, world, error));
}

typedef struct {
    World *target;
    int64_t dx, dy;
    int planes;
    Task *task;
    unsigned blocks;
} Transfer;

static bool transfer_block(void *context, const Patch *patch)
{
    Transfer *transfer = context;
    Plane live = block_live(patch->cells, transfer->planes);
    Patch moved = *patch;
    moved.planes = transfer->planes;
    moved.x += transfer->dx;
    moved.y += transfer->dy;
    return (++transfer->blocks % 256 || task_poll(transfer->task, PROGRESS_UNKNOWN)) &&
           world_put(transfer->target, &moved, &live, &transfer->task->error);
}

/* A compact world can stand for more blocks than there is time to try, so they are counted. */
static bool check_room(const World *world, WorldSpec spec, Error *error)
{
    if (!world_is_compact(world) || !grid_is_unbounded(spec.grid))
        return true;
    CellCounts counts;
    return world_count(world, &counts, error) &&
           budget_check(&spec.resources->budget, counts.blocks * world_block_bytes(spec), error);
}

static bool transfer_cells(World *target, const World *world, int64_t dx, int64_t dy, Task *task)
{
    if (target->calls == world->calls && target->calls->transplant && !dx && !dy)
        return target->calls->transplant(target, world, &task->error);
    bool stats_go_on = world->spec.stats && target->spec.stats;
    if (stats_go_on)
        engine_inherit_statistics(target, world);
    Transfer transfer = {target, dx, dy, engine_planes_kept(world, target), .task = task};
    Visit visit = {area_move(grid_area(target->spec.grid), -dx, -dy), stats_go_on, 0,
                   transfer_block, &transfer};
    return check_room(world, target->spec, &task->error) && world_visit(world, &visit);
}

World *world_move(World *world, WorldSpec spec, int64_t dx, int64_t dy, Task *task)
{
    World *target = world_new(spec, world->generation, &task->error);
    return unless_failed(target, target && transfer_cells(target, world, dx, dy, task));
}

World *world_convert(World *world, WorldSpec spec, Task *task)
{
    return world_move(world, spec, 0, 0, task);
}

World *world_renumber(World *world, int64_t generation, Task *task)
{
    World *target = world_new(world->spec, generation, &task->error);
    return unless_failed(target, target && transfer_cells(target, world, 0, 0, task));
}

World *world_fork(World *world, Task *task)
{
    return world_convert(world, world->spec, task);
}

/* Without a cache, a world never writes to what it shares. */
bool world_detach(World **world, Task *task)
{
    if (!world_has_cache(*world))
        return true;
    World *own = world_fork(*world, task);
    if (own) {
        world_free(*world);
        *world = own;
    }
    return own != NULL;
}

WorldSpec world_spec(const World *world)
{
    return world->spec;
}

int64_t world_generation(const World *world)
{
    return world->generation;
}

bool world_keeps_statistics(const World *world)
{
    return world->spec.stats;
}

bool world_is_compact(const World *world)
{
    return world->calls->is_compact;
}

bool world_can_be_watched(const World *world)
{
    return world->calls->can_be_watched;
}

bool world_has_cache(const World *world)
{
    return world->calls->has_cache;
}

int64_t world_round(const World *world)
{
    return world->round;
}

typedef struct {
    int planes;
    uint64_t sum;
} Digest;

static bool digest_block(void *context, const Patch *patch)
{
    Digest *digest = context;
    if (digest->planes < patch->planes && block_is_empty(patch->cells, digest->planes))
        return true;
    uint64_t place = scramble(scramble((uint64_t)patch->x) + (uint64_t)patch->y);
    uint64_t sum = 0;
    for (int i = 0; i < digest->planes * PLANE_WORDS; i++)
        sum += scramble((place += 0x9E3779B97F4A7C15) ^ patch->cells[i]);
    digest->sum += sum;
    return true;
}

static uint64_t digest_planes(const World *world, int planes)
{
    Digest digest = {.planes = planes};
    world_visit(world, &(Visit){grid_area(world->spec.grid), .found = digest_block, &digest});
    return digest.sum;
}

uint64_t world_digest(const World *world)
{
    return digest_planes(world, world->spec.rule->planes);
}

uint64_t world_live_digest(const World *world)
{
    const Rule *rule = world->spec.rule;
    return digest_planes(world, traits_live_planes(&rule->traits, rule->planes));
}

size_t world_footprint(const World *world)
{
    return world->calls->footprint(world);
}

uint64_t world_edits(const World *world)
{
    return world->edits;
}

bool world_can_advance(const World *world, int64_t generations, Error *error)
{
    return generations <= MAX_GENERATION - world->generation ||
           fail(error, "that would pass the limit of 2^62 rounds");
}

bool world_advance(World *world, int64_t generations, Task *task)
{
    if (!world_can_advance(world, generations, &task->error))
        return false;
    world->purpose = FOR_GROWTH;
    bool done = generations <= 0 || world->calls->advance(world, generations, task);
    world->purpose = FOR_ANYTHING;
    return done;
}

bool world_count(const World *world, CellCounts *counts, Error *error)
{
    *counts = (CellCounts){.bounds = AREA_EMPTY};
    if (!world->calls->counts(world, counts, error))
        return false;
    const Rule *rule = world->spec.rule;
    for (int state = 1; state < rule->states; state++) {
        counts->population += counts->states[state];
        counts->alive += traits_is_alive(&rule->traits, (uint8_t)state) ? counts->states[state] : 0;
    }
    return true;
}

WorldStats world_stats(const World *world)
{
    return world->spec.stats ? world->calls->statistics(world) : (WorldStats){0};
}

bool world_visit(const World *world, const Visit *visit)
{
    Visit inside = *visit;
    inside.area = area_intersect(visit->area, grid_area(world->spec.grid));
    return area_is_empty(inside.area) || world->calls->visit(world, &inside);
}

size_t world_block_bytes(WorldSpec spec)
{
    return engine_block_bytes(spec);
}

/* Copies planes so that the cell at (x, y) lands on (x + dx, y + dy). */
static void shift_planes(const uint64_t *from, int planes, int dx, int dy, uint64_t *to)
{
    for (int p = 0; p < planes; p++)
        for (int y = 0; y < BLOCK_SIDE; y++) {
            bool inside = y >= dy && y - dy < BLOCK_SIDE;
            uint64_t row = inside ? from[p * PLANE_WORDS + block_row(y - dy)] : 0;
            to[p * PLANE_WORDS + block_row(y)] = dx >= 0 ? row << dx : row >> -dx;
        }
}

/* Puts the part of a patch that falls in the grid's block at (x, y). */
static bool put_part(World *world, const Patch *patch, const Plane *mask, int64_t x, int64_t y,
                     Error *error)
{
    Area inside = grid_area(world->spec.grid);
    if (!area_contains(inside, x, y))
        return true;
    int dx = (int)(patch->x - x), dy = (int)(patch->y - y);
    Area part = area_intersect(inside, (Area){x, y, x + 63, y + 63});
    Plane moved_mask;
    shift_planes(mask->words, 1, dx, dy, moved_mask.words);
    uint64_t columns = low_bits((int)area_width(part));
    for (int row = 0; row < BLOCK_SIDE; row++)
        moved_mask.words[block_row(row)] &= y + row <= part.bottom ? columns : 0;
    if (block_is_empty(moved_mask.words, 1))
        return true;

    Block cells;
    alignas(64) uint64_t stamps[MAX_STAMP_PLANES * PLANE_WORDS];
    Patch moved = {
        x, y, cells.words, patch->planes, patch->stamps ? stamps : NULL, patch->stamp_planes, 0};
    shift_planes(patch->cells, patch->planes, dx, dy, cells.words);
    if (patch->stamps)
        shift_planes(patch->stamps, patch->stamp_planes, dx, dy, stamps);
    return world->calls->put(world, &moved, &moved_mask, error);
}

bool world_put(World *world, const Patch *patch, const Plane *mask, Error *error)
{
    const Rule *rule = world->spec.rule;
    Block cells;
    block_restate(patch->cells, patch->planes, rule->states, rule->traits.has_traces, cells.words);
    Patch restated = *patch;
    restated.cells = cells.words;
    restated.planes = rule->planes;

    int64_t left = patch->x - ((patch->x - grid_origin_x(world->spec.grid)) & 63);
    int64_t top = patch->y - ((patch->y - grid_origin_y(world->spec.grid)) & 63);
    for (int64_t y = top; y < patch->y + BLOCK_SIDE; y += BLOCK_SIDE)
        for (int64_t x = left; x < patch->x + BLOCK_SIDE; x += BLOCK_SIDE)
            if (!put_part(world, &restated, mask, x, y, error))
                return false;
    return true;
}
