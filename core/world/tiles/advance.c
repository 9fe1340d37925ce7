#include "core/world/tiles/advance.h"

#include "core/base/basics.h"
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

/* Eight bytes of 0 or 1, in the order of memory, as eight bits. The product has a copy of each byte
 * shifted to its own place in the top byte, and no two copies meet anywhere. */
static uint64_t gather_bytes(uint64_t bytes)
{
    return bytes * (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? 0x0102040810204080
                                                              : 0x8040201008040201) >>
           56;
}

/* Moves the tiles that are awake into the queue, and returns how many there are. */
static uint32_t enqueue_awake(TileMap *map)
{
    uint32_t count = 0, *queue = map->queue;
    for (uint32_t first = 0; first < map->count; first += AWAKE_GROUP) {
        uint64_t words[AWAKE_GROUP / 8], any = 0, bits = 0;
        memcpy(words, map->awake + first, sizeof words);
        for (int i = 0; i < LENGTH(words); i++)
            any |= words[i];
        if (!any)
            continue;
        memset(map->awake + first, 0, sizeof words);
        for (int i = 0; i < LENGTH(words); i++)
            bits |= gather_bytes(words[i]) << 8 * i;
        for (; bits; bits &= bits - 1)
            queue[count++] = first + (uint32_t)__builtin_ctzll(bits);
    }
    return count;
}

/* Lists the tiles that are awake in the queue, and leaves them so. */
static uint32_t list_awake(TileMap *map)
{
    uint32_t count = enqueue_awake(map);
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
    uint32_t existing = map->count, queued = enqueue_awake(map), ready = 0;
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

static bool advance_plain(TileMap *map, int64_t generations, Task *task)
{
    uint32_t work = 0;
    for (int64_t done = 0; done < generations;) {
        if (work >= TILES_A_POLL && !task_poll(task, (double)done / (double)generations))
            return false;
        uint32_t count;
        if (!prepare(map, &count, task))
            return false;
        if (!count) {
            pass(map, generations - done);
            break;
        }
        int burst = burst_length(map, generations - done);
        play_burst(map, count, burst);
        done += burst;
        work = (work < TILES_A_POLL ? work : 0) + count;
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
