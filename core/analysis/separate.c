/* Every live cell of every generation is a node. A cell belongs with the cells around it in the
 * generation before, which made it. Two such groups also belong together if one of them alone would
 * give a birth that the other prevents. */
#include "core/analysis/separate.h"

#include "core/base/array.h"
#include "core/base/basics.h"
#include "core/base/interner.h"

#include <math.h>
#include <stdlib.h>

/* A live cell within sight of another, and its place in the square around that one. */
typedef struct {
    uint32_t node, place;
} Sight;

typedef struct {
    WorldSpec spec;
    int64_t start; /* the first generation */
    int reach, side;
    Cells cells;    /* of one generation after another; a node is an index here */
    size_t *starts; /* of each generation */
    int generations;
    Interner places; /* numbers the nodes in the same way */
    uint32_t *parents;
    Task *task;

    /* Room for a square of `side` cells each way. */
    Sight *sights;
    uint8_t *square;
} Film;

static Key key_of(int64_t x, int64_t y, int time)
{
    return (Key){{(uint32_t)x, (uint32_t)((uint64_t)x >> 32), (uint32_t)y,
                  (uint32_t)((uint64_t)y >> 32), (uint32_t)time}};
}

static int64_t node_at(const Film *film, int64_t x, int64_t y, int time)
{
    grid_wrap(film->spec.grid, &x, &y);
    return interner_find(&film->places, key_of(x, y, time));
}

static uint32_t group_of(const Film *film, uint32_t node)
{
    while (film->parents[node] != node)
        node = film->parents[node] = film->parents[film->parents[node]];
    return node;
}

static bool shoot(Film *film, World *world)
{
    Error *error = &film->task->error;
    Cells frame = {0};
    bool is_shot = true;
    for (int time = 0; is_shot && time < film->generations; time++) {
        film->starts[time] = film->cells.count;
        is_shot = task_poll(film->task, PROGRESS_UNKNOWN) && cells_of_world(&frame, world, error) &&
                  world_advance(world, 1, film->task);
        for (size_t i = 0; is_shot && i < frame.count; i++)
            is_shot = cells_add(&film->cells, frame.items[i], error) &&
                      (interner_add(&film->places, key_of(frame.items[i].x, frame.items[i].y,
                                                          time)) != INTERNER_NONE ||
                       fail_memory(error));
    }
    film->starts[film->generations] = film->cells.count;
    cells_free(&frame);
    return is_shot;
}

/* Lists in `sights` the live cells that a place sees, and returns how many there are. */
static int gather(const Film *film, int64_t x, int64_t y, int time)
{
    int count = 0;
    uint32_t place = 0;
    for (int dy = -film->reach; dy <= film->reach; dy++)
        for (int dx = -film->reach; dx <= film->reach; dx++, place++) {
            int64_t node = traits_sees(&film->spec.rule->traits, dx, dy)
                               ? node_at(film, x + dx, y + dy, time)
                               : INTERNER_NONE;
            if (node != INTERNER_NONE)
                film->sights[count++] = (Sight){(uint32_t)node, place};
        }
    return count;
}

static void join_all(const Film *film, int count, uint32_t node)
{
    for (int i = 0; i < count; i++)
        film->parents[group_of(film, film->sights[i].node)] = group_of(film, node);
}

static void join_with_parents(const Film *film, uint32_t node, int time)
{
    Cell cell = film->cells.items[node];
    join_all(film, gather(film, cell.x, cell.y, time - 1), node);
}

/* Whether the node's group alone would give life to a dead cell, but another group is in sight. */
static bool is_held_back(const Film *film, uint32_t node, int count, Cell dead, int time)
{
    const Rule *rule = film->spec.rule;
    bool has_company = false;
    memset(film->square, 0, (size_t)film->side * (size_t)film->side);
    for (const Sight *it = film->sights; it < film->sights + count; it++) {
        bool is_own = group_of(film, it->node) == group_of(film, node);
        film->square[it->place] = is_own ? film->cells.items[it->node].state : 0;
        has_company |= !is_own;
    }
    return has_company && traits_is_alive(&rule->traits, rule_foretell(rule, film->square, dead.x,
                                                                       dead.y, film->start + time));
}

/* Whether any cell could see both this node and one of another group. */
static bool has_stranger_near(const Film *film, uint32_t node, int time)
{
    Cell cell = film->cells.items[node];
    for (int dy = -2 * film->reach; dy <= 2 * film->reach; dy++)
        for (int dx = -2 * film->reach; dx <= 2 * film->reach; dx++) {
            int64_t other = node_at(film, cell.x + dx, cell.y + dy, time);
            if (other != INTERNER_NONE && group_of(film, (uint32_t)other) != group_of(film, node))
                return true;
        }
    return false;
}

static bool join_if_held_back(const Film *film, uint32_t node, int time)
{
    if (!has_stranger_near(film, node, time))
        return false;
    bool has_joined = false;
    for (int k = 0; k < film->side * film->side; k++) {
        int dx = k % film->side - film->reach, dy = k / film->side - film->reach;
        Cell dead = {film->cells.items[node].x + dx, .y = film->cells.items[node].y + dy};
        grid_wrap(film->spec.grid, &dead.x, &dead.y);
        if (!traits_sees(&film->spec.rule->traits, dx, dy) ||
            node_at(film, dead.x, dead.y, time + 1) != INTERNER_NONE ||
            !area_contains(grid_area(film->spec.grid), dead.x, dead.y))
            continue;
        int count = gather(film, dead.x, dead.y, time);
        if (is_held_back(film, node, count, dead, time)) {
            join_all(film, count, node);
            has_joined = true;
        }
    }
    return has_joined;
}

/* One joining can call for another, so this goes on until there is none. */
static bool form_groups(const Film *film)
{
    for (bool is_first = true, has_joined = true; has_joined; is_first = false) {
        has_joined = is_first;
        for (int time = is_first; time < film->generations - !is_first; time++) {
            uint32_t first = (uint32_t)film->starts[time];
            for (uint32_t node = first; node < film->starts[time + 1]; node++)
                if ((node == first || film->reach > 1) && !task_poll(film->task, PROGRESS_UNKNOWN))
                    return false;
                else if (is_first)
                    join_with_parents(film, node, time);
                else
                    has_joined |= join_if_held_back(film, node, time);
        }
    }
    return true;
}

/* Cuts the phases down to one period. False if there is none. */
static bool find_period(Object *object, WorldSpec spec)
{
    int64_t filmed = object->period;
    for (int64_t i = 0; i < filmed; i++)
        cells_unwrap(&object->phases[i], spec.grid);
    for (int64_t period = 1; period < filmed; period++)
        if (cells_come_back(&object->phases[0], &object->phases[period], spec, period, &object->dx,
                            &object->dy)) {
            while (object->period > period)
                cells_free(&object->phases[--object->period]);
            return true;
        }
    return false;
}

/* A spark has no parents in the first generations, so the objects are taken from a little later. */
static bool collect(const Film *film, int first, Objects *objects)
{
    Error *error = &film->task->error;
    Interner groups = {0};
    objects->items =
        calloc(film->starts[first + 1] - film->starts[first] + 1, sizeof *objects->items);
    bool is_collected = objects->items || fail_memory(error);
    for (int time = first; is_collected && time < film->generations; time++)
        for (size_t node = film->starts[time]; is_collected && node < film->starts[time + 1];
             node++) {
            Key key = {{group_of(film, (uint32_t)node)}};
            int64_t index =
                time == first ? interner_add(&groups, key) : interner_find(&groups, key);
            if (index == (int64_t)objects->count)
                objects->items[objects->count++] =
                    (Object){calloc((size_t)(film->generations - first), sizeof(Cells)),
                             .period = film->generations - first};
            is_collected = index != INTERNER_NONE && objects->items[index].phases
                               ? cells_add(&objects->items[index].phases[time - first],
                                           film->cells.items[node], error)
                               : fail_memory(error);
        }
    interner_free(&groups);
    return is_collected;
}

static bool develop(Film *film, Objects *objects)
{
    film->parents = malloc((film->cells.count + 1) * sizeof *film->parents);
    film->sights = calloc((size_t)film->side * (size_t)film->side, sizeof *film->sights);
    film->square = malloc((size_t)film->side * (size_t)film->side);
    if (!film->parents || !film->sights || !film->square)
        return fail_memory(&film->task->error);
    for (uint32_t node = 0; node < film->cells.count; node++)
        film->parents[node] = node;
    int first = film->generations / 4;
    objects->generation += first;
    if (!form_groups(film) || !collect(film, first, objects))
        return false;
    for (size_t i = 0; i < objects->count; i++)
        if (!find_period(&objects->items[i], film->spec))
            objects_free(objects);
    return true;
}

bool separate_objects(World *world, int generations, Objects *objects, Task *task)
{
    WorldSpec spec = world_spec(world);
    int reach = spec.rule->traits.reach;
    *objects = (Objects){.generation = world_generation(world), .reach = reach};
    Film film = {spec,
                 objects->generation,
                 reach,
                 2 * reach + 1,
                 .starts = calloc((size_t)generations + 1, sizeof(size_t)),
                 generations,
                 .task = task};
    World *copy = world_copy(world, &task->error);
    bool is_done = copy && (film.starts || fail_memory(&task->error)) && shoot(&film, copy) &&
                   (!film.cells.items || develop(&film, objects));
    if (!is_done)
        objects_free(objects);
    world_free(copy);
    cells_free(&film.cells);
    interner_free(&film.places);
    free(film.starts);
    free(film.parents);
    free(film.sights);
    free(film.square);
    return is_done;
}

/* A box that moves at a steady speed, and holds the object and all that can feel it. */
typedef struct {
    double low[2], high[2], speed[2];
} Envelope;

static Envelope envelope_of(const Object *object, int reach)
{
    double feel = reach + 0.01;
    Envelope it = {
        {INFINITY, INFINITY},
        {-INFINITY, -INFINITY},
        {(double)object->dx / (double)object->period, (double)object->dy / (double)object->period}};
    for (int64_t time = 0; time < object->period; time++) {
        Area bounds = cells_bounds(&object->phases[time]);
        for (int axis = 0; axis < 2; axis++) {
            it.low[axis] = fmin(it.low[axis], (double)(axis ? bounds.top : bounds.left) - feel -
                                                  it.speed[axis] * (double)time);
            it.high[axis] = fmax(it.high[axis], (double)(axis ? bounds.bottom : bounds.right) +
                                                    feel - it.speed[axis] * (double)time);
        }
    }
    return it;
}

static bool may_meet(const Envelope *a, const Envelope *b)
{
    double from = 0, until = INFINITY;
    for (int axis = 0; axis < 2; axis++) {
        double speed = a->speed[axis] - b->speed[axis], near = b->low[axis] - a->high[axis],
               far = b->high[axis] - a->low[axis];
        if (speed == 0 && (near > 0 || far < 0))
            return false;
        from = speed == 0 ? from : fmax(from, fmin(near / speed, far / speed));
        until = speed == 0 ? until : fmin(until, fmax(near / speed, far / speed));
    }
    return from <= until;
}

/* Two of short period that keep their distance have been seen in every pair of phases. */
static bool have_been_watched(const Object *a, const Object *b, int generations)
{
    int64_t both = a->period;
    while (both % b->period)
        both += a->period;
    return a->dx * b->period == b->dx * a->period && a->dy * b->period == b->dy * a->period &&
           both < generations;
}

bool objects_stay_apart(const Objects *objects, int generations)
{
    Envelope *envelopes = calloc(objects->count + 1, sizeof *envelopes);
    bool stay_apart = envelopes;
    for (size_t i = 0; stay_apart && i < objects->count; i++) {
        const Object *object = &objects->items[i];
        envelopes[i] = envelope_of(object, objects->reach);
        for (size_t k = 0; stay_apart && k < i; k++)
            stay_apart = have_been_watched(object, &objects->items[k], generations) ||
                         !may_meet(&envelopes[i], &envelopes[k]);
    }
    free(envelopes);
    return stay_apart;
}

void objects_free(Objects *objects)
{
    while (objects->count)
        object_free(&objects->items[--objects->count]);
    free(objects->items);
    objects->items = NULL;
}
