/* Nobody can tell in advance when HashLife's cache will begin to pay, but the time that tiles need
 * is easy to foretell. So tiles set the pace, and HashLife may run for as long as it is not too far
 * behind where they would be. Then tiles take its cells over, and read their pace anew. If that has
 * risen, HashLife may be in time after all, and goes on with its cache. */
#include "core/world/autopilot.h"

#include "core/base/basics.h"
#include "core/os/system.h"
#include "core/world/engines.h"
#include "core/world/forecast.h"

#include <math.h>

/* HashLife may fall behind by this part of the time that tiles need for the whole way. */
#define LEEWAY 0.3

/* A pattern may calm down long before that, so one trial may lose only so many seconds, and this
 * part of the time so far. */
#define TRIAL_SECONDS 0.25
#define TRIAL_SHARE 0.25

/* A reading is trusted for so many times as long as the race had lasted by then, unless HashLife is
 * so many times as fast. */
#define TRUST 8
#define FAR_FASTER 3

/* Seconds for a block to go back to tiles and take its first steps, with a circuit and without. */
#define QUICK_RETURN 20e-6
#define SLOW_RETURN 200e-6

/* A leap is expected to take at most so many times as long as one of half its size. */
#define MOST_LEAP_GROWTH 2.5

/* After a trial, tiles are timed for this part of its length. */
#define READING_SHARE (1.0 / 32)

#define LEAST_STINT 0.0004
enum { FIRST_LEAP = 64 };

typedef struct {
    Task timed; /* stops at the deadline, as well as when the caller's task says so */
    Task *task;
    double start, deadline; /* on the clock; all other times are seconds since the start */
    bool is_late, is_stopped;
    int64_t goal;

    World *tiles; /* NULL until they have run, if the race began with a tree */
    Forecast forecast;
    double read_at;

    World *tree;             /* during a trial */
    double trial_at, gained; /* when that began, and the forecast's seconds then */
    int64_t leap;            /* the size of the next */
    double leap_seconds;     /* which that is expected to take */
} Race;

static double time_in(const Race *race)
{
    return system_clock() - race->start;
}

static World *leader(const Race *race)
{
    bool is_tree = !race->tiles ||
                   (race->tree && world_generation(race->tree) >= world_generation(race->tiles));
    return is_tree ? race->tree : race->tiles;
}

static bool poll_race(void *context, double progress)
{
    (void)progress;
    Race *race = context;
    int64_t first = race->forecast.first, done = world_generation(leader(race)) - first;
    race->is_stopped |= !task_poll(race->task, (double)done / (double)(race->goal - first));
    race->is_late = !race->is_stopped && system_clock() > race->deadline;
    return !race->is_stopped && !race->is_late;
}

static Task *until(Race *race, double time)
{
    race->deadline = race->start + time;
    race->is_late = false;
    return &race->timed;
}

static World *convert(Race *race, World *world, bool is_compact)
{
    WorldSpec spec = world_spec(world);
    spec.is_compact = is_compact;
    return world_convert(world, spec, until(race, INFINITY));
}

static void replace(World **world, World *successor)
{
    world_free(*world);
    *world = successor;
}

static RunEnd run_tiles(Race *race, double seconds)
{
    RunEnd end = forecast_run(&race->forecast, race->tiles, race->goal, LEAST_STINT + seconds,
                              until(race, INFINITY));
    race->read_at = time_in(race);
    return end;
}

/* By when HashLife must be at a generation. */
static double due(const Race *race, int64_t generation)
{
    if (race->forecast.age == 0)
        return 0;
    double par = forecast_seconds(&race->forecast, generation);
    double for_race = par + LEEWAY * forecast_seconds(&race->forecast, race->goal);
    double for_trial = (1 + TRIAL_SHARE) * race->trial_at + par - race->gained + TRIAL_SECONDS;
    return fmin(fmin(for_race, for_trial), TRUST * race->read_at + par / FAR_FASTER);
}

/* The way back to tiles should be a small part of a trial. If they have no room, there is no way
 * back. */
static double earliest_return(Race *race)
{
    WorldSpec spec = world_spec(race->tree);
    CellCounts counts;
    if (!world_count(race->tree, &counts, &race->timed.error) ||
        !engine_has_room_to_spread(spec, counts.blocks))
        return INFINITY;
    return race->trial_at +
           (double)counts.blocks * (spec.rule->circuit ? QUICK_RETURN : SLOW_RETURN);
}

/* True at the goal. Leaps double, which costs hardly more than a single one. Odd generations go
 * first, because a short leap costs the more, the further the pattern has spread. */
static bool run_tree(Race *race)
{
    double earliest = 0, last = race->leap_seconds;
    for (int64_t at, left; (left = race->goal - (at = world_generation(race->tree)));) {
        int64_t leap = left % race->leap ? left % race->leap : race->leap;
        double now = time_in(race), deadline = due(race, at + leap);
        if (now + race->leap_seconds > fmax(deadline, earliest))
            earliest = earliest_return(race);
        deadline = fmax(deadline, earliest);
        race->is_late = now + race->leap_seconds > deadline;
        if (race->is_late)
            return false;
        bool has_landed = world_advance(race->tree, leap, until(race, deadline));
        if (!has_landed && !race->is_late)
            return false;
        double seconds = time_in(race) - now;
        race->leap_seconds =
            seconds * (has_landed ? fmin(fmax(seconds / last, 1), MOST_LEAP_GROWTH) : 0.5);
        race->leap *= has_landed && race->leap <= left / 2 ? 2 : 1;
        last = seconds;
    }
    return true;
}

static void begin_trial(Race *race, World *tree)
{
    race->tree = tree;
    race->trial_at = time_in(race);
    race->gained = race->forecast.seconds;
    race->leap = FIRST_LEAP;
    race->leap_seconds = 0;
}

/* The statistics are not given up for a trifle. */
static bool is_worth_taking_over(const Race *race)
{
    const Forecast *forecast = &race->forecast;
    return forecast->age == 0 ||
           forecast_seconds(forecast, world_generation(race->tree)) >
               forecast->seconds + (world_keeps_statistics(race->tiles) ? TRIAL_SECONDS : 0);
}

/* True at the goal. Otherwise it leaves a tree only if that is ahead, and tiles cannot take over.
 */
static bool hold_trial(Race *race)
{
    for (RunEnd end = RUN_TIMED; end == RUN_TIMED;) {
        if (run_tree(race))
            return true;
        bool may_go_on = race->is_late;
        if (!is_worth_taking_over(race))
            break;
        World *tiles = race->is_stopped ? NULL : convert(race, race->tree, false);
        if (!tiles)
            return false;
        replace(&race->tiles, tiles);
        end = may_go_on ? run_tiles(race, (time_in(race) - race->trial_at) * READING_SHARE)
                        : RUN_FAILED;
    }
    replace(&race->tree, NULL);
    return world_generation(race->tiles) == race->goal;
}

/* Whether so much leeway is left that a trial would get further than the last one did. */
static bool is_worth_a_trial(const Race *race, double last_trial, double patience)
{
    double whole = forecast_seconds(&race->forecast, race->goal);
    double lost = time_in(race) - race->forecast.seconds;
    return whole + lost > patience && LEEWAY * whole - lost > 2 * last_trial + LEAST_STINT;
}

/* False if the caller has stopped it, or tiles cannot go on. */
static bool race_engines(Race *race, double patience)
{
    for (double last_trial = 0; !race->is_stopped;) {
        if (race->tree) {
            bool has_arrived = hold_trial(race);
            if (has_arrived || race->tree || race->is_stopped)
                return has_arrived;
            last_trial = time_in(race) - race->trial_at;
        }
        RunEnd end = run_tiles(race, time_in(race));
        if (end != RUN_TIMED)
            return end == RUN_ARRIVED;
        if (is_worth_a_trial(race, last_trial, patience))
            begin_trial(race, convert(race, race->tiles, true));
    }
    return false;
}

/* A tree may fit where tiles do not. */
static bool finish_as_tree(Race *race)
{
    if (!race->is_stopped && !race->tree && race->timed.error.kind == ERROR_MEMORY)
        race->tree = convert(race, race->tiles, true);
    if (race->is_stopped || !race->tree) {
        race->task->error = race->timed.error;
        return false;
    }
    replace(&race->tiles, NULL);
    return world_advance(race->tree, race->goal - world_generation(race->tree), race->task);
}

bool autopilot_advance(World **world, int64_t generations, double patience, Task *task)
{
    int64_t first = world_generation(*world);
    if (!world_can_advance(*world, generations, &task->error))
        return false;
    WorldSpec spec = world_spec(*world);
    if (spec.engine != ENGINE_AUTO || !engine_can_be_compact(spec) || !generations)
        return world_advance(*world, generations, task);
    Race race = {.task = task,
                 .start = system_clock(),
                 .goal = first + generations,
                 .tiles = spec.is_compact ? NULL : *world,
                 .forecast = {first, .known = first}};
    race.timed = (Task){.poll = poll_race, .context = &race};
    if (spec.is_compact || (!spec.rule->circuit && patience == 0))
        begin_trial(&race, spec.is_compact ? *world : convert(&race, *world, true));
    bool has_arrived = race_engines(&race, patience) || finish_as_tree(&race);
    *world = leader(&race);
    world_free(*world == race.tree ? race.tiles : race.tree);
    return has_arrived;
}
