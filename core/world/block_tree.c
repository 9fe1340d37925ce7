#include "core/world/block_tree.h"

#include "core/base/array.h"
#include "core/base/basics.h"

#include <stdlib.h>

/* A block that has been numbered. Its place is in blocks from the plane's origin. */
typedef struct {
    int64_t x, y;
    uint32_t number;
} Entry;

typedef struct {
    SquareNumberer *number;
    void *context;
    Task *task;
    Entry *entries;
    size_t count, capacity, work;
} Walk;

static bool may_go_on(Walk *walk)
{
    return ++walk->work % 4096 || task_poll(walk->task, PROGRESS_UNKNOWN);
}

static bool take_block(void *context, const Patch *patch)
{
    Walk *walk = context;
    if (!ARRAY_RESERVE(walk->entries, walk->capacity, walk->count + 1))
        return fail_memory(&walk->task->error);
    LifeVector live = {0};
    for (int i = 0; i < LIFE_VECTORS; i++)
        live |= block_live_vector(patch->cells, patch->planes, i);
    SquareView block = {.level = BLOCK_LEVEL};
    for (int i = 0; i < 4; i++) {
        int x = i % 2 * PLATE_SIDE, lane = i & 2;
        if (!(uint32_t)((live[lane] | live[lane + 1]) >> x))
            continue;
        Plate plate;
        plate_cut(&plate, patch->cells, patch->planes, x, i / 2 * PLATE_SIDE);
        block.quarters[i] =
            walk->number(walk->context, &(SquareView){PLATE_LEVEL, .plate = &plate});
    }
    walk->entries[walk->count++] = (Entry){(patch->x - grid_origin_x((Grid){0})) >> BLOCK_LEVEL,
                                           (patch->y - grid_origin_y((Grid){0})) >> BLOCK_LEVEL,
                                           walk->number(walk->context, &block)};
    return may_go_on(walk);
}

/* Moves the entries that lie before a line to the front, and returns the first of the others. */
static Entry *partition(Entry *first, Entry *end, bool by_y, int64_t line)
{
    Entry *rest = first;
    for (Entry *it = first; it < end; it++) {
        Entry entry = *it;
        *it = *rest;
        *rest = entry;
        rest += (by_y ? entry.y : entry.x) < line;
    }
    return rest;
}

/* For the square that holds some entries. (x, y) is its corner, in blocks. */
static bool number_square(Walk *walk, Entry *first, Entry *end, int level, int64_t x, int64_t y,
                          uint32_t *number)
{
    if (first == end || level == BLOCK_LEVEL) {
        *number = first == end ? 0 : first->number;
        return true;
    }
    int64_t half = INT64_C(1) << (level - 1 - BLOCK_LEVEL);
    Entry *south = partition(first, end, true, y + half);
    Entry *starts[5] = {first, partition(first, south, false, x + half), south,
                        partition(south, end, false, x + half), end};
    SquareView square = {.level = level};
    for (int i = 0; i < 4; i++)
        if (!number_square(walk, starts[i], starts[i + 1], level - 1, x + i % 2 * half,
                           y + i / 2 * half, &square.quarters[i]))
            return false;
    *number = walk->number(walk->context, &square);
    return may_go_on(walk);
}

bool block_tree_walk(const World *world, SquareNumberer *number, void *context, Task *task)
{
    Walk walk = {number, context, .task = task};
    bool done = world_visit(world, &(Visit){grid_area((Grid){0}), .found = take_block, &walk});
    uint64_t extent = 0;
    for (size_t i = 0; i < walk.count; i++) {
        Entry it = walk.entries[i];
        extent |= (uint64_t)(MAX(it.x, ~it.x) | MAX(it.y, ~it.y));
    }
    int64_t corner = -(INT64_C(1) << bit_length(extent));
    uint32_t root;
    done = done && (!walk.count ||
                    number_square(&walk, walk.entries, walk.entries + walk.count,
                                  BLOCK_LEVEL + 1 + bit_length(extent), corner, corner, &root));
    free(walk.entries);
    return done;
}
