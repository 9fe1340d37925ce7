#include "core/world/tiles/advance.h"

#include "core/base/basics.h"
#include "core/world/tiles/detour.h"
#include "core/world/tiles/seams.h"
#include "core/world/tiles/stir.h"
#include "core/world/tiles/sweep.h"
#include "core/world/tiles/wide.h"

enum { TILES_A_POLL = 512 };

/* Where cells are born from nothing, no tile may be missing. */
static bool fill_grid(TileMap *map, Error *error)
{
    WorldSpec spec = map->world.spec;
    int64_t columns = tiles_along(spec.grid.width), rows = tiles_along(spec.grid.height);
    Count missing = (Count)columns * rows + 1 - map->count;
    if (!budget_check(&spec.resources->budget, missing * body_bytes(spec, 0), error))
        return false;
    for (int64_t i = 0; i < columns * rows; i++) {
        if (tile_map_find(map, i % columns, i / columns) != VOID_TILE)
            continue;
        uint32_t index = tile_map_obtain(map, i % columns, i / columns, error);
        if (index == VOID_TILE)
            return false;
        tile_map_disturb(map, index);
    }
    map->filled = true;
    return true;
}

/* Lists the tiles that are awake in the queue, and leaves them so. */
static uint32_t list_awake(TileMap *map)
{
    uint32_t count = awake_enqueue(map->awake, map->count, map->queue);
    for (uint32_t i = 0; i < count; i++)
        map->awake[map->queue[i]] = true;
    return count;
}

static bool wake_across_seams(TileMap *map, Error *error)
{
    for (uint32_t i = 0, count = list_awake(map); i < count; i++)
        if (tile_map_is_on_seam(map, &map->tiles[map->queue[i]]) &&
            !seams_wake_across(map, map->queue[i], error))
            return false;
    return true;
}

/* A torus may end in tiles so thin that a change crosses one within a burst. */
static bool has_slivers(Grid grid)
{
    return grid_is_torus(grid) &&
           MIN(tile_last_extent(grid.width), tile_last_extent(grid.height)) < MAX_BURST;
}

static void wake_if_sliver(TileMap *map, uint32_t index)
{
    const Tile *tile = &map->tiles[index];
    if (tile->ragged &&
        MIN(tile_map_width(map, tile->x), tile_map_height(map, tile->y)) < MAX_BURST)
        tile_map_wake_around(map, index);
}

static bool wake_across_slivers(TileMap *map, Error *error)
{
    uint32_t existing = map->count, count = list_awake(map), called = 0;
    while (called < count && tile_map_answer_calls(map, map->queue[called], error))
        called++;
    for (uint32_t index = existing; index < map->count; index++) {
        map->awake[index] = true;
        wake_if_sliver(map, index);
    }
    for (uint32_t i = 0; i < count; i++)
        wake_if_sliver(map, map->queue[i]);
    return called == count;
}

static bool wake_across_edges(TileMap *map, Error *error)
{
    Grid grid = map->world.spec.grid;
    return (!grid_has_seams(grid) || wake_across_seams(map, error)) &&
           (!has_slivers(grid) || wake_across_slivers(map, error));
}

static bool wake_within_reach(TileMap *map, Task *task)
{
    for (uint32_t i = 0, count = list_awake(map); i < count; i++)
        if ((i % TILES_A_POLL == TILES_A_POLL - 1 && !task_poll(task, PROGRESS_UNKNOWN)) ||
            !stir_spread(map, map->queue[i], &task->error))
            return false;
    return true;
}

/* After a copy, each body is copied in its turn, and for a large world that takes a while. */
static bool make_ready(TileMap *map, uint32_t place, Task *task)
{
    uint32_t index = map->queue[place];
    Tile *tile = &map->tiles[index];
    tile_count_births(map, tile, map->world.round - 1);
    if (!tile->owned &&
        ((place % TILES_A_POLL == TILES_A_POLL - 1 && !task_poll(task, PROGRESS_UNKNOWN)) ||
         !tile_map_own(map, index, &task->error)))
        return false;
    return !tile->calls || tile_map_answer_calls(map, index, &task->error);
}

/* Does all that can fail before the first cell changes. `count` is the length of the queue. */
static bool prepare(TileMap *map, uint32_t *count, Task *task)
{
    if (map->count >= map->tidy_at && !map->filled)
        tile_map_tidy(map);
    if (!(map->world.spec.rule->traits.is_plain ? wake_across_edges(map, &task->error)
                                                : wake_within_reach(map, task)))
        return false;
    uint32_t existing = map->count, queued = awake_enqueue(map->awake, map->count, map->queue),
             ready = 0;
    while (ready < queued && make_ready(map, ready, task))
        ready++;
    bool is_ready = ready == queued;
    for (uint32_t index = existing; index < map->count; index++)
        map->queue[queued++] = index;
    for (uint32_t i = 0; !is_ready && i < queued; i++)
        map->awake[map->queue[i]] = true;
    *count = queued;
    return is_ready;
}

/* Counts generations that have been stepped, or in which every tile sleeps. */
static void pass(TileMap *map, int64_t generations)
{
    World *world = &map->world;

    map->phase ^= (int)(generations & 1);
    world->generation += generations;
    if (!world->spec.stats)
        return;
    int stamp_planes = body_stamp_planes(world->spec, world->round);
    world->round += generations;
    if (body_stamp_planes(world->spec, world->round) > stamp_planes)
        tile_map_disown_all(map);
}

static int burst_length(const TileMap *map, int64_t wanted)
{
    WorldSpec spec = map->world.spec;
    int length = map->has_edits || grid_has_seams(spec.grid) ? 1 : (int)MIN(wanted, MAX_BURST);
    /* The bodies have only been made large enough for the stamps of this round. */
    while (body_stamp_planes(spec, map->world.round + length - 1) >
           body_stamp_planes(spec, map->world.round))
        length--;
    return length;
}

static void play_burst(TileMap *map, uint32_t count, int length)
{
    Step steps[MAX_BURST];
    for (int i = 0; i < length; i++)
        step_plan(&steps[i], map, i, length);
    sweep_burst(map, count, steps, length);
    for (int i = 0; i < length; i++)
        map->world.births += steps[i].births;
    pass(map, length);
    map->has_edits = false;
}

static bool advance_wide(TileMap *map, int64_t generations, Task *task)
{
    Wide *wide = wide_new(map, &task->error);
    if (!wide)
        return false;
    int64_t done = 0;
    for (uint32_t count; done < generations && prepare(map, &count, task);) {
        if (count && !wide_step(wide, count, (double)done / (double)generations, task))
            break;
        int64_t played = count ? 1 : generations - done;
        pass(map, played);
        done += played;
    }
    wide_free(wide);
    return done == generations;
}

/* A detour there and back costs about as much as this many steps of every tile. It is taken only
 * with several times that much work ahead, and when a part of that has been done since the last. */
enum { DETOUR_STEPS = 32 };

static bool advance_plain(TileMap *map, int64_t generations, Task *task)
{
    const int64_t goal = map->world.generation + generations;
    uint64_t work = 0, poll_at = TILES_A_POLL, look_at = DETOUR_STEPS / 4 * (uint64_t)map->count;
    for (int64_t left; (left = goal - map->world.generation);) {
        double done = (double)(generations - left) / (double)generations;
        if (work >= poll_at && !task_poll(task, done))
            return false;
        poll_at = work >= poll_at ? work + TILES_A_POLL : poll_at;
        uint32_t count;
        if (!prepare(map, &count, task))
            return false;
        bool is_detour = work >= look_at &&
                         (double)left * count >= 8.0 * DETOUR_STEPS * map->count &&
                         detour_is_quicker(map, count);
        int burst = burst_length(map, left);
        if (count)
            play_burst(map, count, burst);
        else
            pass(map, left);
        if (is_detour && !detour_take(map, goal - map->world.generation, done, task))
            return false;
        work += (uint64_t)burst * count;
        if (work >= look_at + (uint64_t)burst * count)
            look_at = is_detour ? 2 * work + 8 * DETOUR_STEPS * (uint64_t)map->count
                                : work + work / 4 + TILES_A_POLL / 2;
    }
    return true;
}

bool advance_tiles(World *world, int64_t generations, Task *task)
{
    TileMap *map = (TileMap *)world;
    const Traits *traits = &world->spec.rule->traits;
    if (traits->fills_void && !map->filled && !fill_grid(map, &task->error))
        return false;
    return (traits->is_plain ? advance_plain : advance_wide)(map, generations, task);
}
