#include "core/world/cycle.h"

#include "core/base/basics.h"
#include "core/os/system.h"
#include "core/world/engine.h"

/* Moving the stamps costs about as much as playing this many generations. */
enum { WORTH_SKIPPING = 1024 };

typedef struct {
    World *target;
    int64_t period_began; /* the round; a cell with a later stamp is born anew in each period */
    int64_t skipped;
    Task *task;
} Skip;

static bool skip_block(void *context, const Patch *patch)
{
    const Skip *skip = context;
    alignas(64) uint64_t stamps[MAX_STAMP_PLANES * PLANE_WORDS];
    Patch later = *patch;
    Plane live = block_live(patch->cells, patch->planes);
    if (patch->stamps) {
        later.stamps = stamps;
        later.stamp_planes = bit_length((uint64_t)skip->target->round);
        memset(stamps, 0, (size_t)later.stamp_planes * PLANE_BYTES);
    }
    for (int y = 0; patch->stamps && y < BLOCK_SIDE; y++)
        for (uint64_t row = live.words[block_row(y)]; row; row &= row - 1) {
            int x = __builtin_ctzll(row);
            int64_t stamp = patch_stamp(patch, x, y);
            stamp += stamp > skip->period_began ? skip->skipped : 0;
            for (int k = 0; k < later.stamp_planes; k++)
                stamps[k * PLANE_WORDS + block_row(y)] |= (uint64_t)(stamp >> k & 1) << x;
        }
    return task_poll(skip->task, PROGRESS_UNKNOWN) &&
           world_put(skip->target, &later, &live, &skip->task->error);
}

/* The world has just played one period, in which it had so many births. */
static World *skip_periods(const World *world, int64_t period, Count births, int64_t times,
                           Task *task)
{
    Skip skip = {world_new(world->spec, world->generation + times * period, &task->error),
                 world->round - period, times * period, task};
    if (skip.target && world->spec.stats) {
        engine_inherit_statistics(skip.target, world);
        skip.target->round += skip.skipped;
        skip.target->births += (Count)times * births;
    }
    if (skip.target &&
        world_visit(world, &(Visit){grid_area(world->spec.grid), true, 0, skip_block, &skip}))
        return skip.target;
    world_free(skip.target);
    return NULL;
}

/* With a period of 1 or 2, every tile is asleep. */
static bool is_worth_skipping(int64_t generations, int64_t period)
{
    return period > 2 && (generations / period - 1) * period >= WORTH_SKIPPING;
}

bool cycle_advance(World **world, int64_t generations, int64_t period, Task *task)
{
    Count before = 0;
    /* The live cells can come round before the traces that they leave have settled. */
    for (bool has_come_round = false; !has_come_round; generations -= period) {
        if (!is_worth_skipping(generations, period))
            return world_advance(*world, generations, task);
        uint64_t digest = world_digest(*world);
        before = world_stats(*world).births;
        if (!task_poll(task, PROGRESS_UNKNOWN) || !world_advance(*world, period, task))
            return false;
        has_come_round = world_digest(*world) == digest;
    }
    Count births = world_stats(*world).births - before;
    World *later = skip_periods(*world, period, births, generations / period, task);
    if (!later)
        return task->error.kind == ERROR_MEMORY && world_advance(*world, generations, task);
    world_free(*world);
    *world = later;
    return world_advance(later, generations % period, task);
}

/* Brent's way: now and then the cells are compared with those of one earlier moment, which moves up
 * each time that the distance from the start has doubled. What it finds is a multiple of the
 * period.
 */
bool cycle_seek(World **world, int64_t generations, Task *task)
{
    enum { FIRST_STRIDE = 64, LEAST_WORK_A_LOOK = 32 };
    const int64_t first = world_generation(*world);
    int64_t stride = FIRST_STRIDE * (int64_t)(*world)->spec.rule->traits.period, marked_at = 0;
    uint64_t marked = 0;
    for (int64_t done = 0; done < generations;) {
        int64_t length = generations - done - stride < WORTH_SKIPPING ? generations - done : stride;
        Stage stage = {task, (double)done / (double)generations,
                       (double)(done + length) / (double)generations};
        Task staged = task_for_stage(&stage);
        double start = system_clock();
        if (!task_poll(&staged, 0) || !world_advance(*world, length, &staged)) {
            task->error = staged.error.message[0] ? staged.error : task->error;
            return false;
        }
        done = world_generation(*world) - first;
        double played = system_clock();
        uint64_t digest = done < generations ? world_digest(*world) : 0;
        if (marked_at && digest == marked)
            return cycle_advance(world, generations - done, done - marked_at, task);
        if (done / 2 >= marked_at) {
            marked = digest;
            marked_at = done;
        }
        if (LEAST_WORK_A_LOOK * (system_clock() - played) > played - start && stride <= done)
            stride *= 2;
    }
    return true;
}
