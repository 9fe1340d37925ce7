#include "core/world/autopilot.h"

#include "core/base/basics.h"
#include "core/os/system.h"
#include "core/world/engines.h"

/* Tiles set the pace. Now and then HashLife gets a head start to warm its cache in, and it carries
 * on for as long as it stays ahead of where tiles would be. The head starts are a small part of the
 * time that tiles have taken or will take, which bounds the loss when they come to nothing. */
#define FIRST_STINT 0.001
#define FIRST_HEAD_START 0.1
enum { MAX_BLOCKS_TO_TRY = 1 << 14, FIRST_LEAP = 64, MAX_DOUBLINGS = 4 };

/* The first steps allocate and fill the caches, and would make tiles look slow. */
enum { WARM_GENERATIONS = 32 };
#define WARM_SECONDS 0.1

typedef struct {
    Task timed; /* stops at the deadline, as well as when the caller's task says so */
    Task *task;
    double deadline;
    bool out_of_time;

    World **world;
    World *rival; /* the HashLife world of the current stint */
    int64_t first, goal;
} Race;

static bool poll_race(void *context, double progress)
{
    (void)progress;
    Race *race = context;
    int64_t done = world_generation(race->rival ? race->rival : *race->world) - race->first;
    if (!task_poll(race->task, (double)done / (double)(race->goal - race->first)))
        return false;
    race->out_of_time = system_clock() > race->deadline;
    return !race->out_of_time;
}

static void set_deadline(Race *race, double deadline)
{
    race->deadline = deadline;
    race->out_of_time = false;
}

static void replace(World **world, World *successor)
{
    world_free(*world);
    *world = successor;
}

static World *as_tree(World *world, Task *task)
{
    WorldSpec spec = world_spec(world);
    spec.is_compact = true;
    return world_convert(world, spec, task);
}

static World *as_tiles(World *world, Task *task)
{
    WorldSpec spec = world_spec(world);
    spec.is_compact = false;
    return world_convert(world, spec, task);
}

/* Each leap earns the time that tiles would have needed for it. A leap that is cut short is lost,
 * so they grow only as far as half the time in hand should cover. Odd generations go first, because
 * a short leap costs the more, the further the pattern has spread. */
static bool leap_while_ahead(Race *race, double pace)
{
    for (int64_t size = FIRST_LEAP, left; (left = race->goal - world_generation(race->rival));) {
        double before = system_clock();
        int64_t leap = left % size ? left % size : size;
        if (!world_advance(race->rival, leap, &race->timed))
            return false;
        race->deadline += (double)leap * pace;
        double now = system_clock(),
               affordable = (double)leap * (race->deadline - now) / 2 / (now - before);
        for (int i = 0; i < MAX_DOUBLINGS && size <= left / 2 && 2.0 * (double)size <= affordable;
             i++)
            size *= 2;
    }
    return true;
}

/* False if the caller's task has stopped it. `pace` is the tiles' seconds a generation. */
static bool hashlife_stint(Race *race, double head_start, double pace)
{
    set_deadline(race, system_clock() + head_start);
    race->rival = as_tree(*race->world, &race->timed);
    bool finished = race->rival && leap_while_ahead(race, pace);
    bool stopped = !finished && !race->out_of_time && race->timed.error.kind == ERROR_STOPPED;
    World *rival = race->rival;
    race->rival = NULL;
    if (finished) {
        replace(race->world, rival);
        return true;
    }
    /* Keep what it has gained, if that is worth the statistics and tiles can hold it. */
    int64_t gained = rival ? world_generation(rival) - world_generation(*race->world) : 0;
    if ((double)gained * pace > head_start) {
        World *tiles = stopped ? NULL : as_tiles(rival, race->task);
        replace(race->world, rival);
        if (tiles)
            replace(race->world, tiles);
    } else {
        world_free(rival);
    }
    return !stopped;
}

static bool race_engines(Race *race, double patience)
{
    double start = system_clock();
    for (double stint = FIRST_STINT; !world_is_compact(*race->world);) {
        double before = system_clock();
        int64_t from = world_generation(*race->world);
        set_deadline(race, before + stint);
        if (world_advance(*race->world, race->goal - from, &race->timed))
            return true;
        if (!race->out_of_time) {
            race->task->error = race->timed.error;
            World *tree =
                race->task->error.kind == ERROR_MEMORY ? as_tree(*race->world, race->task) : NULL;
            if (!tree)
                return false;
            replace(race->world, tree);
            break;
        }
        int64_t reached = world_generation(*race->world);
        double now = system_clock(), pace = (now - before) / (double)MAX(reached - from, 1);
        double to_go = (double)(race->goal - reached) * pace;
        double head_start = MIN(to_go / 8, FIRST_HEAD_START + stint / 4);
        bool is_warm = reached - race->first >= WARM_GENERATIONS || now - start > WARM_SECONDS;
        if (is_warm && now - start + to_go > patience && !hashlife_stint(race, head_start, pace))
            return false;
        stint = 4 * (system_clock() - start);
    }
    return world_advance(*race->world, race->goal - world_generation(*race->world), race->task);
}

/* A small tree may well be chaotic, so tiles get their turn at it. */
static void return_to_tiles(World **world, Task *task)
{
    CellCounts counts;
    if (!world_is_compact(*world) || !world_count(*world, &counts, &task->error) ||
        counts.blocks > MAX_BLOCKS_TO_TRY)
        return;
    World *tiles = as_tiles(*world, task);
    if (tiles)
        replace(world, tiles);
}

bool autopilot_advance(World **world, int64_t generations, double patience, Task *task)
{
    int64_t first = world_generation(*world);
    if (!world_can_advance(*world, generations, &task->error))
        return false;
    WorldSpec spec = world_spec(*world);
    if (spec.engine != ENGINE_AUTO || !engine_can_be_compact(spec) || !generations)
        return world_advance(*world, generations, task);
    Race race = {.task = task, .world = world, .first = first, .goal = first + generations};
    race.timed = (Task){.poll = poll_race, .context = &race};
    return_to_tiles(world, task);
    return race_engines(&race, patience);
}
