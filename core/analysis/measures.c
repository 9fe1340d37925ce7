#include "core/analysis/measures.h"

#include "core/analysis/places.h"
#include "core/base/array.h"

#include <stdlib.h>

/* No period that can be followed has more prime factors. */
enum { MAX_SHIFTS = 32 };

/* Beyond so many cells in all phases, the range of rules is left out. */
enum { MAX_WATCHED_CELLS = 4 << 20 };

/* A place that has been alive. */
typedef struct {
    int64_t x, y;
    int64_t last_time, times;
    uint8_t last_state;
} Place;

typedef struct {
    Measures *measures;
    WorldSpec spec;
    int64_t period, time, changes, watched;
    Cells last;
    Interner keys;
    Place *places;
    size_t capacity;
    uint64_t shapes[MAX_ORIENTATIONS]; /* of the first phase */
    Transitions transitions;

    /* The period over each power of a prime that divides it. A cell's history is the same so many
     * generations on if its sum of state x (noise(time) - noise(time + shift)) comes to 0. */
    int64_t shifts[MAX_SHIFTS], primes[MAX_SHIFTS];
    size_t shift_count, sum_capacity;
    uint64_t *sums; /* for each place, one for each shift */
} Gauge;

static void find_shifts(Gauge *gauge)
{
    for (int64_t rest = gauge->period, prime = 2; rest > 1; prime++)
        for (int64_t power = prime; rest % prime == 0; rest /= prime, power *= prime) {
            gauge->primes[gauge->shift_count] = prime;
            gauge->shifts[gauge->shift_count++] = gauge->period / power;
        }
}

/* The same wherever the cells lie. */
static uint64_t shape_of(const Cells *cells, Orientation way)
{
    int64_t left = 0, top = 0;
    uint64_t digest = 0;
    for (int pass = 0; pass < 2; pass++)
        for (size_t i = 0; i < cells->count; i++) {
            int64_t x = cells->items[i].x - cells->items->x,
                    y = cells->items[i].y - cells->items->y;
            Cell cell = {way.xx * x + way.xy * y, way.yx * x + way.yy * y, cells->items[i].state};
            left = MIN(left, cell.x);
            top = MIN(top, cell.y);
            digest += pass ? cell_digest(cell, -left, -top) : 0;
        }
    return digest;
}

static void look_for_copy(Gauge *gauge, const Cells *phase)
{
    const Traits *traits = &gauge->spec.rule->traits;
    uint64_t shape = gauge->measures->mod ? 0 : shape_of(phase, traits->symmetries[0]);
    for (int i = 0; !gauge->measures->mod && i < traits->symmetry_count; i++)
        if (!gauge->time)
            gauge->shapes[i] = shape_of(phase, traits->symmetries[i]);
        else if (shape == gauge->shapes[i] || gauge->time == gauge->period)
            gauge->measures->mod = gauge->time;
}

/* INTERNER_NONE if there is no memory. */
static int64_t place_of(Gauge *gauge, Cell cell)
{
    size_t count = gauge->keys.count, width = gauge->shift_count;
    if (!ARRAY_RESERVE(gauge->places, gauge->capacity, count + 1) ||
        !ARRAY_RESERVE(gauge->sums, gauge->sum_capacity, (count + 1) * width + 1))
        return INTERNER_NONE;
    gauge->places[count] = (Place){cell.x, cell.y, .last_time = INT64_MIN};
    memset(gauge->sums + count * width, 0, width * sizeof *gauge->sums);
    return interner_add(&gauge->keys, place_key(gauge->spec.grid, cell.x, cell.y, 0));
}

static bool follow_cells(Gauge *gauge, const Cells *phase)
{
    bool is_closing = gauge->time == gauge->period;
    uint64_t noise[MAX_SHIFTS] = {0};
    for (size_t k = 0; k < gauge->shift_count; k++)
        noise[k] = scramble((uint64_t)gauge->time + 1) -
                   scramble((uint64_t)((gauge->time + gauge->shifts[k]) % gauge->period) + 1);
    gauge->changes += gauge->time ? (int64_t)(gauge->last.count + phase->count) : 0;
    for (const Cell *cell = phase->items; cell < phase->items + phase->count; cell++) {
        int64_t index = place_of(gauge, *cell);
        if (index == INTERNER_NONE)
            return false;
        Place *place = &gauge->places[index];
        if (place->last_time == gauge->time - 1)
            gauge->changes -= place->last_state == cell->state ? 2 : 1;
        place->last_time = gauge->time;
        place->last_state = cell->state;
        place->times += !is_closing;
        for (size_t k = 0; !is_closing && k < gauge->shift_count; k++)
            gauge->sums[(size_t)index * gauge->shift_count + k] += cell->state * noise[k];
    }
    return true;
}

static bool is_watching(const Gauge *gauge)
{
    const Rule *rule = gauge->spec.rule;
    return rule_range_applies(&rule->traits, rule->states) && gauge->watched <= MAX_WATCHED_CELLS;
}

/* Keeps it as the last, and gives its caller the memory of the one before. */
static bool take_phase(Gauge *gauge, Cells *phase, Error *error)
{
    Measures *measures = gauge->measures;
    measures->min_population = MIN(measures->min_population, (int64_t)phase->count);
    measures->max_population = MAX(measures->max_population, (int64_t)phase->count);
    gauge->watched += (int64_t)phase->count;
    look_for_copy(gauge, phase);
    if (!follow_cells(gauge, phase))
        return fail_memory(error);
    if (gauge->time && is_watching(gauge) &&
        !rule_range_watch(&gauge->transitions, &gauge->last, phase, gauge->spec.grid, error))
        return false;
    Cells older = gauge->last;
    gauge->last = *phase;
    *phase = older;
    return true;
}

static bool draw_map(const Gauge *gauge)
{
    Measures *measures = gauge->measures;
    measures->map = calloc(gauge->keys.count + 1, sizeof *measures->map);
    for (size_t i = 0; measures->map && i < gauge->keys.count; i++) {
        const Place *place = &gauge->places[i];
        measures->map[i] = (CellPeriod){place->x, place->y, gauge->period};
        for (size_t k = 0; k < gauge->shift_count; k++)
            measures->map[i].period /=
                gauge->sums[i * gauge->shift_count + k] ? 1 : gauge->primes[k];
        ++*(place->times == gauge->period ? &measures->stator : &measures->rotor);
    }
    return measures->map;
}

static bool put_in_place(Cells *cells, Stance stance, Error *error)
{
    if (!cells_copy(cells, stance.cells, error))
        return false;
    for (size_t i = 0; i < cells->count; i++) {
        cells->items[i].x += stance.dx;
        cells->items[i].y += stance.dy;
    }
    return true;
}

bool measures_take(Measures *measures, WorldSpec spec, int64_t period, bool moves, NextPhase *next,
                   void *context, Task *task)
{
    *measures = (Measures){.min_population = INT64_MAX};
    Gauge gauge = {measures, spec, .period = period};
    Cells phase = {0};
    find_shifts(&gauge);
    bool is_taken = true;
    for (Stance stance; is_taken && gauge.time <= period; gauge.time++)
        is_taken = task_poll(task, PROGRESS_UNKNOWN) && next(context, &stance, task) &&
                   put_in_place(&phase, stance, &task->error) &&
                   take_phase(&gauge, &phase, &task->error);
    measures->heat = (double)gauge.changes / (double)period;
    if (is_watching(&gauge))
        rule_range_write(&gauge.transitions, measures->min_rule, measures->max_rule);
    is_taken = is_taken && (moves || draw_map(&gauge) || fail_memory(&task->error));
    cells_free(&phase);
    cells_free(&gauge.last);
    interner_free(&gauge.keys);
    free(gauge.places);
    free(gauge.sums);
    return is_taken;
}

typedef struct {
    const Object *object;
    int64_t time;
} Replay;

static bool replay_phase(void *context, Stance *phase, Task *task)
{
    (void)task;
    Replay *replay = context;
    *phase = object_after(replay->object, replay->time++);
    return true;
}

bool measures_of_object(Measures *measures, const Object *object, WorldSpec spec, Task *task)
{
    return measures_take(measures, spec, object->period, object_moves(object), replay_phase,
                         &(Replay){.object = object}, task);
}

void measures_free(Measures *measures)
{
    free(measures->map);
    measures->map = NULL;
}
