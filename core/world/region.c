#include "core/world/region.h"

#include "core/base/basics.h"

typedef struct {
    World *target;
    Area area;
    Placement placement;
    bool inside;
    bool drops_traces;
    Task *task;
    unsigned blocks;
} Work;

Turn region_turn_after(Turn first, Turn second)
{
    bool flips_one_way = !(first & TURN_FLIP_X) != !(first & TURN_FLIP_Y);
    return first ^ second ^ (second & TURN_SWAP && flips_one_way ? TURN_FLIP_X | TURN_FLIP_Y : 0);
}

bool region_check(Area area, Error *error)
{
    return MAX(area_width(area), area_height(area)) <= MAX_COORDINATE / 2 ||
           fail(error, "a side of a selection is limited to 2^61 cells");
}

Area region_placed(Area area, Placement placement)
{
    bool swaps = placement.turn & TURN_SWAP;
    return (Area){placement.x, placement.y,
                  placement.x + (int64_t)(swaps ? area_height(area) : area_width(area)) - 1,
                  placement.y + (int64_t)(swaps ? area_width(area) : area_height(area)) - 1};
}

/* The patch's live cells that are inside the area, or outside. */
static Plane live_cells(const Patch *patch, Area area, bool inside)
{
    Plane live = block_live(patch->cells, patch->planes);
    Area part = area_intersect(area, (Area){patch->x, patch->y, patch->x + 63, patch->y + 63});
    uint64_t columns =
        area_is_empty(part) ? 0 : low_bits((int)area_width(part)) << (part.left - patch->x);
    for (int y = 0; y < BLOCK_SIDE; y++) {
        uint64_t within = patch->y + y >= part.top && patch->y + y <= part.bottom ? columns : 0;
        live.words[block_row(y)] &= inside ? within : ~within;
    }
    return live;
}

static bool goes_on(Work *work)
{
    return ++work->blocks % REGION_POLL_BLOCKS || task_poll(work->task, PROGRESS_UNKNOWN);
}

static bool put(Work *work, const Patch *patch, const Plane *mask)
{
    return goes_on(work) && world_put(work->target, patch, mask, &work->task->error);
}

static bool copy_cells(Work *work, const Patch *patch)
{
    Placement to = work->placement;
    Area placed = region_placed(work->area, to);
    Plane live = live_cells(patch, work->area, true);
    Block turned = {{0}};
    int planes = to.recolor ? MAX_PLANES : patch->planes;
    for (int y = 0; y < BLOCK_SIDE; y++)
        for (uint64_t row = live.words[block_row(y)]; row; row &= row - 1) {
            int x = __builtin_ctzll(row), column = to.turn & TURN_SWAP ? y : x,
                line = to.turn & TURN_SWAP ? x : y;
            block_set(turned.words, planes,
                      UINT64_C(1) << (to.turn & TURN_FLIP_X ? 63 - column : column),
                      to.turn & TURN_FLIP_Y ? 63 - line : line,
                      to.recolor ? to.recolor : block_state(patch->cells, patch->planes, x, y));
        }
    int64_t dx = patch->x - work->area.left, dy = patch->y - work->area.top;
    int64_t across = to.turn & TURN_SWAP ? dy : dx, down = to.turn & TURN_SWAP ? dx : dy;
    Patch moved = {to.turn & TURN_FLIP_X ? placed.right - across - 63 : placed.left + across,
                   to.turn & TURN_FLIP_Y ? placed.bottom - down - 63 : placed.top + down,
                   turned.words, .planes = planes};
    live = block_live(turned.words, planes);
    return put(work, &moved, &live);
}

static bool copy_block(void *context, const Patch *patch)
{
    Work *work = context;
    Patch kept = *patch;
    kept.planes = work->drops_traces ? 1 : patch->planes;
    return copy_cells(work, &kept);
}

bool region_copy(const World *from, Area area, World *to, Placement placement, Task *task)
{
    Work work = {to, area, placement, .task = task,
                 .drops_traces = rule_drops_traces(world_spec(from).rule, world_spec(to).rule)};
    return region_check(area, &task->error) &&
           world_visit(from, &(Visit){area, .found = copy_block, &work});
}

static World *new_draft(const World *like, int64_t generation, Error *error)
{
    WorldSpec spec = world_spec(like);
    return world_new((WorldSpec){spec.resources, spec.rule, .is_draft = true}, generation, error);
}

World *region_new_draft(const World *like, Error *error)
{
    return new_draft(like, 0, error);
}

World *region_extract(const World *from, Area area, Placement placement, Task *task)
{
    return region_extract_at(from, area, placement, 0, task);
}

World *region_extract_at(const World *from, Area area, Placement placement, int64_t generation,
                         Task *task)
{
    World *draft = new_draft(from, generation, &task->error);
    if (draft && region_copy(from, area, draft, placement, task))
        return draft;
    world_free(draft);
    return NULL;
}

static bool clear_block(void *context, const Patch *patch)
{
    Work *work = context;
    Plane doomed = live_cells(patch, work->area, work->inside);
    return put(work, &(Patch){patch->x, patch->y, empty_block.words, .planes = 1}, &doomed);
}

bool region_clear(World *world, const World *other, Area area, bool inside, Task *task)
{
    Work work = {world, area, .inside = inside, .task = task};
    return world_visit(other, &(Visit){inside ? area : grid_area(world_spec(world).grid),
                                       .found = clear_block, &work});
}

typedef struct {
    Work work;
    RegionCount count;
} Tally;

static bool count_block(void *context, const Patch *patch)
{
    Tally *tally = context;
    Plane live = live_cells(patch, tally->work.area, true);
    uint64_t columns = 0, rows = 0;
    for (int y = 0; y < BLOCK_SIDE; y++) {
        columns |= live.words[block_row(y)];
        rows |= (uint64_t)(live.words[block_row(y)] != 0) << y;
    }
    if (rows) {
        Area within = {__builtin_ctzll(columns), __builtin_ctzll(rows), bit_length(columns) - 1,
                       bit_length(rows) - 1};
        tally->count.population += block_population(live.words, 1);
        tally->count.bounds =
            area_union(tally->count.bounds, area_move(within, patch->x, patch->y));
    }
    return goes_on(&tally->work);
}

bool region_count(const World *world, Area area, RegionCount *count, Task *task)
{
    Tally tally = {{.area = area, .task = task}, {.bounds = AREA_EMPTY}};
    bool is_counted = world_visit(world, &(Visit){area, .found = count_block, &tally});
    *count = tally.count;
    return is_counted;
}

typedef struct {
    Work work;
    bool is_scenery[MAX_STATES];
} Sieve;

static bool sieve_block(void *context, const Patch *patch)
{
    Sieve *sieve = context;
    Plane kept = block_live(patch->cells, patch->planes);
    for (int y = 0; y < BLOCK_SIDE; y++)
        for (uint64_t row = kept.words[block_row(y)]; row; row &= row - 1)
            if (sieve
                    ->is_scenery[block_state(patch->cells, patch->planes, __builtin_ctzll(row), y)])
                kept.words[block_row(y)] ^= row & -row;
    return put(&sieve->work, patch, &kept);
}

World *region_without_scenery(const World *from, Task *task)
{
    WorldSpec spec = world_spec(from);
    Sieve sieve = {.work = {region_new_draft(from, &task->error), .task = task}};
    for (int state = 2; state < spec.rule->states; state++)
        sieve.is_scenery[state] = rule_is_scenery(spec.rule, (uint8_t)state);
    if (sieve.work.target &&
        world_visit(from, &(Visit){grid_area(spec.grid), .found = sieve_block, &sieve}))
        return sieve.work.target;
    world_free(sieve.work.target);
    return NULL;
}
