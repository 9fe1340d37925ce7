#include "core/world/forecast.h"

#include "core/base/basics.h"
#include "core/os/system.h"

#include <math.h>

/* The first steps allocate, wake every tile and find their way of working. The pace is read after
 * so many generations, unless those take too long. */
enum { WARM_GENERATIONS = 24 };
#define WARM_SECONDS 0.1

typedef struct {
    double time, played;
} Lap;

/* A run whose second half is timed. */
typedef struct {
    Task *task;
    double start, seconds, generations;
    Lap half, last;
    bool is_over;
} Run;

double forecast_seconds(const Forecast *forecast, int64_t generation)
{
    double from = (double)(forecast->known - forecast->first) / forecast->age;
    double to = (double)(generation - forecast->first) / forecast->age,
           power = forecast->growth + 1;
    return forecast->seconds +
           forecast->pace * forecast->age * (pow(to, power) - pow(from, power)) / power;
}

static bool poll_run(void *context, double progress)
{
    Run *run = context;
    if (!task_poll(run->task, progress))
        return false;
    Lap lap = {system_clock() - run->start, progress * run->generations};
    bool is_warm = lap.played >= WARM_GENERATIONS || lap.time > WARM_SECONDS;
    if (run->half.played > 0 && lap.played > run->half.played) {
        run->last = lap;
        run->is_over = lap.time > run->half.time + run->seconds / 2;
    } else if (run->half.played == 0 && lap.played > 0 && is_warm && lap.time > run->seconds / 2) {
        run->half = lap;
    }
    return !run->is_over;
}

/* The clock is noisy, so a rise in the pace counts only as far as the population bears it out. */
static void take_reading(Forecast *forecast, const Run *run, int64_t from, double population)
{
    Lap a = run->half, b = run->last;
    double age = (double)(from - forecast->first) + (a.played + b.played) / 2;
    double pace = (b.time - a.time) / (b.played - a.played);
    if (forecast->age > 0 && age > 1.25 * forecast->age) {
        double rise = fmin(pace / forecast->pace, pow(population / forecast->population, 1.5));
        forecast->growth = fmin(fmax(log(rise) / log(age / forecast->age), 0), 2);
    }
    forecast->age = age;
    forecast->pace = pace;
    forecast->population = population;
    forecast->seconds = forecast_seconds(forecast, from) + b.time;
}

RunEnd forecast_run(Forecast *forecast, World *world, int64_t goal, double seconds, Task *task)
{
    int64_t from = world_generation(world);
    Run run = {task, system_clock(), seconds, .generations = (double)(goal - from)};
    Task timed = {.poll = poll_run, .context = &run};
    CellCounts counts;
    if (world_advance(world, goal - from, &timed))
        return RUN_ARRIVED;
    if (!run.is_over || !world_count(world, &counts, &timed.error)) {
        task->error = timed.error;
        return RUN_FAILED;
    }
    take_reading(forecast, &run, from, (double)counts.alive);
    forecast->known = world_generation(world);
    return RUN_TIMED;
}
