/* An engine is what is left when all that comes back by itself is taken away. When it is seen
 * again, the objects that have been added in between are what it emits. */
#include "core/analysis/growth.h"

#include <stdlib.h>

enum { MAX_RHYTHM = 4096, MIN_FILM = 64, MAX_FILMED_CELLS = 3 << 20, MAX_TRIES = 3 };

/* An engine's period may be this many times that of the population. */
enum { MAX_MULTIPLE = 4 };

/* Returns the time from which the gain is steady, which must be so for the last half. */
static int64_t find_gain(Growth *growth, const uint32_t *populations, int64_t last)
{
    for (int64_t rhythm = 1; rhythm <= MIN(MAX_RHYTHM, last / 8); rhythm++) {
        int64_t gain = (int64_t)populations[last] - populations[last - rhythm], time = last;
        while (gain > 0 && time >= rhythm &&
               (int64_t)populations[time] - populations[time - rhythm] == gain)
            time--;
        if (time <= last / 2) {
            growth->gain = gain;
            growth->rhythm = rhythm;
            return time;
        }
    }
    return 0;
}

static bool lies_within(const Cells *part, const Cells *cells, int64_t dx, int64_t dy)
{
    for (const Cell *it = part->items; it < part->items + part->count; it++) {
        const Cell *found = cells_find(cells, it->x + dx, it->y + dy);
        if (!found || found->state != it->state)
            return false;
    }
    return true;
}

/* Whether the engine is among the cells, no further away than it could have come. */
static bool is_in_sight(const Cells *engine, const Cells *cells, int64_t distance)
{
    for (const Cell *it = cells->items; it < cells->items + cells->count; it++) {
        int64_t dx = it->x - engine->items->x, dy = it->y - engine->items->y;
        if (MAX(llabs(dx), llabs(dy)) <= distance && lies_within(engine, cells, dx, dy))
            return true;
    }
    return false;
}

typedef struct {
    Growth *growth;
    World *world; /* where the first film starts */
    WorldSpec spec;
    int film;
    Census before;
    Task *task;
} Inquiry;

static bool count_after(const Inquiry *inquiry, int64_t generations, Census *census)
{
    Task *task = inquiry->task;
    Objects objects;
    World *world = world_copy(inquiry->world, &task->error);
    bool is_counted = world && world_advance(world, generations, task) &&
                      separate_objects(world, inquiry->film, &objects, task) &&
                      census_take(census, &objects, inquiry->spec, task);
    world_free(world);
    return is_counted;
}

static GrowthKind kind_of(const Growth *growth)
{
    size_t ships = 0;
    for (size_t i = 0; i < growth->emits.count; i++)
        ships += object_moves(growth->emits.rows[i].example);
    return !growth->dx && !growth->dy     ? GROWS_AS_GUN
           : ships == growth->emits.count ? GROWS_AS_RAKE
                                          : GROWS_AS_PUFFER;
}

static bool try_period(const Inquiry *inquiry, int64_t period)
{
    Growth *growth = inquiry->growth;
    Census *after = &growth->emits;
    if (!count_after(inquiry, period, after))
        return false;
    if (cells_come_back(&inquiry->before.objects.rest, &after->objects.rest, inquiry->spec, period,
                        &growth->dx, &growth->dy) &&
        census_subtract(after, &inquiry->before) && after->count) {
        growth->period = period;
        growth->kind = kind_of(growth);
    } else {
        census_free(after);
    }
    return true;
}

static bool watch_engine(const Inquiry *inquiry)
{
    const Objects *first = &inquiry->before.objects;
    Task *task = inquiry->task;
    Cells cells = {0};
    World *world = world_copy(inquiry->world, &task->error);
    bool is_fine = world && world_advance(world, first->generation - world_generation(world), task);
    for (int64_t period = 1, tries = 0;
         is_fine && !inquiry->growth->period && tries < MAX_TRIES &&
         period <= MIN(MAX_MULTIPLE * MAX(inquiry->growth->rhythm, MIN_FILM), 2 * MAX_RHYTHM);
         period++) {
        is_fine = task_poll(task, PROGRESS_UNKNOWN) && world_advance(world, 1, task) &&
                  cells_of_world(&cells, world, &task->error);
        if (is_fine && is_in_sight(&first->rest, &cells, period * first->reach)) {
            is_fine = try_period(inquiry, period);
            tries++;
        }
    }
    cells_free(&cells);
    world_free(world);
    return is_fine;
}

bool growth_find(Growth *growth, World *start, const uint32_t *populations, int64_t count,
                 Task *task)
{
    int64_t steady = count ? find_gain(growth, populations, count - 1) : 0;
    Inquiry inquiry = {growth, .spec = world_spec(start), .task = task};
    if (!growth->gain || !traits_allow_naming(&inquiry.spec.rule->traits) ||
        !grid_is_unbounded(inquiry.spec.grid))
        return true;
    /* What the start has left beside the engine needs a while to be clear of it. */
    int64_t time = MIN(steady + 2 * growth->rhythm + 4 * MIN_FILM, count - 1);
    int64_t side = 2 * inquiry.spec.rule->traits.reach + 1;
    int64_t cells = (populations[time] + MAX_MULTIPLE * growth->gain) * (side * side - 1) / 8;
    inquiry.film = (int)MIN(MIN_FILM + 3 * growth->rhythm / 2, MAX_FILMED_CELLS / cells);
    if (inquiry.film < MIN_FILM)
        return true;
    inquiry.world = world_copy(start, &task->error);
    bool is_done = inquiry.world && world_advance(inquiry.world, time, task) &&
                   count_after(&inquiry, 0, &inquiry.before) &&
                   (!inquiry.before.objects.rest.count || watch_engine(&inquiry));
    census_free(&inquiry.before);
    world_free(inquiry.world);
    return is_done;
}
