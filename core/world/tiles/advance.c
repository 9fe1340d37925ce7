#include "advance.h"

#include "step.h"

enum { TILES_A_POLL = 2048 };

/* Where cells are born from nothing, no tile may be missing. */
static bool fill_grid(TileMap *map, Error *error)
{
    WorldSpec spec = map->world.spec;
    int64_t columns = (spec.grid.width + 63) / 64, rows = (spec.grid.height + 63) / 64;
    Count missing = (Count)columns * rows + 1 - map->count;
    if (!budget_check(&spec.resources->budget, missing * world_block_bytes(spec), error))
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

static uint32_t enqueue_awake(TileMap *map)
{
    uint32_t count = 0, *queue = map->queue;
    const uint8_t *awake = map->awake;
    for (uint32_t first = 0; first < map->count; first += 32) {
        uint64_t words[4];
        memcpy(words, awake + first, sizeof words);
        if (!(words[0] | words[1] | words[2] | words[3]))
            continue;
        for (uint32_t i = first; i < first + 32; i++) {
            queue[count] = i;
            count += awake[i];
        }
    }
    return count;
}

/* Does all that can fail before the first cell changes. `count` is the length of the queue. */
static bool prepare(TileMap *map, uint32_t *count, Error *error)
{
    if (map->count >= map->tidy_at && !map->filled)
        tile_map_tidy(map);
    uint32_t existing = map->count, queued = enqueue_awake(map);
    for (uint32_t i = 0; i < queued; i++) {
        uint32_t index = map->queue[i];
        if (!map->tiles[index].owned && !tile_map_own(map, index, error))
            return false;
        if (map->tiles[index].calls && !tile_map_answer_calls(map, index, error))
            return false;
    }
    for (uint32_t index = existing; index < map->count; index++)
        map->queue[queued++] = index;
    for (uint32_t i = 0; i < queued; i++)
        map->awake[map->queue[i]] = false;
    *count = queued;
    return true;
}

/* Counts generations that have been stepped, or in which every tile sleeps. */
static void pass(TileMap *map, int64_t generations)
{
    World *world = &map->world;
    int next = !map->phase;
    map->phase ^= (int)(generations & 1);
    world->generation += generations;
    if (!world->spec.stats)
        return;
    int64_t into_this = generations / 2, into_next = generations - into_this;
    world->births += (Count)into_next * map->births[next] + (Count)into_this * map->births[!next];
    world->deaths += (Count)into_next * map->deaths[next] + (Count)into_this * map->deaths[!next];
    int stamp_planes = body_stamp_planes(world->spec, world->round);
    world->round += generations;
    if (body_stamp_planes(world->spec, world->round) > stamp_planes)
        tile_map_disown_all(map);
}

bool advance_tiles(World *world, int64_t generations, Task *task)
{
    TileMap *map = (TileMap *)world;
    if (world->spec.rule->fills_void && !map->filled && !fill_grid(map, &task->error))
        return false;
    uint32_t work = 0;
    for (int64_t done = 0; done < generations; done++) {
        if (work >= TILES_A_POLL && !task_poll(task, (double)done / (double)generations))
            return false;
        uint32_t count;
        if (!prepare(map, &count, &task->error))
            return false;
        if (!count) {
            pass(map, generations - done);
            break;
        }
        step_queue(map, count);
        pass(map, 1);
        work = (work < TILES_A_POLL ? work : 0) + count;
    }
    return true;
}
