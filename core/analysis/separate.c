/* Every live cell of every generation is a node. A cell belongs with the cells around it in the
 * generation before, which made it. Two such groups also belong together if one of them alone would
 * give a birth that the other prevents. */
#include "core/analysis/separate.h"

#include "core/analysis/envelope.h"
#include "core/base/interner.h"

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
    uint32_t *slots; /* a hash table of the nodes, counted from 1, by place and time */
    int slot_bits;
    /* Two forests of nodes. A pass reads the first and joins in the second, so that nothing depends
     * on the order in which it meets the cells. */
    uint32_t *groups, *joined;
    bool *is_aloof; /* no cell can see both the node and one of another group */
    Task *task;

    /* Room for a square of `side` cells each way. */
    Sight *sights;
    uint8_t *square;
} Film;

enum { NO_NODE = -1 };

/* Most places that are asked for are dead, so the table is kept sparse. */
static inline uint32_t *slot_of(const Film *film, int64_t x, int64_t y, int time)
{
    uint64_t hash = (uint64_t)x * 0x9E3779B97F4A7C15 + (uint64_t)y * 0xD6E8FEB86659FD93 +
                    (uint64_t)time * 0xBF58476D1CE4E5B9;
    for (uint64_t i = hash >> (64 - film->slot_bits);; i++) {
        uint32_t *slot = &film->slots[i & low_bits(film->slot_bits)];
        if (!*slot || (film->cells.items[*slot - 1].x == x && film->cells.items[*slot - 1].y == y &&
                       *slot > film->starts[time] && *slot <= film->starts[time + 1]))
            return slot;
    }
}

static inline int64_t node_at(const Film *film, int64_t x, int64_t y, int time)
{
    if (film->spec.grid.wraps)
        grid_wrap(film->spec.grid, &x, &y);
    return (int64_t)*slot_of(film, x, y, time) - 1;
}

static bool index_nodes(Film *film)
{
    film->slot_bits = bit_length(film->cells.count) + 3;
    film->slots = calloc((size_t)1 << film->slot_bits, sizeof *film->slots);
    for (int time = 0; film->slots && time < film->generations; time++)
        for (size_t node = film->starts[time]; node < film->starts[time + 1]; node++)
            *slot_of(film, film->cells.items[node].x, film->cells.items[node].y, time) =
                (uint32_t)node + 1;
    return film->slots;
}

static uint32_t root_of(uint32_t *parents, uint32_t node)
{
    while (parents[node] != node)
        node = parents[node] = parents[parents[node]];
    return node;
}

static uint32_t group_of(const Film *film, uint32_t node)
{
    return root_of(film->groups, node);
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
            is_shot = cells_add(&film->cells, frame.items[i], error);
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
                               : NO_NODE;
            if (node != NO_NODE)
                film->sights[count++] = (Sight){(uint32_t)node, place};
        }
    return count;
}

static void join_all(const Film *film, int count, uint32_t node)
{
    for (int i = 0; i < count; i++)
        film->joined[root_of(film->joined, film->sights[i].node)] = root_of(film->joined, node);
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

static bool has_stranger_near(const Film *film, uint32_t node, int time)
{
    Cell cell = film->cells.items[node];
    for (int dy = -2 * film->reach; dy <= 2 * film->reach; dy++)
        for (int dx = -2 * film->reach; dx <= 2 * film->reach; dx++) {
            int64_t other = node_at(film, cell.x + dx, cell.y + dy, time);
            if (other != NO_NODE && group_of(film, (uint32_t)other) != group_of(film, node))
                return true;
        }
    return false;
}

static bool join_if_held_back(const Film *film, uint32_t node, int time)
{
    film->is_aloof[node] = film->is_aloof[node] || !has_stranger_near(film, node, time);
    if (film->is_aloof[node])
        return false;
    bool has_joined = false;
    for (int k = 0; k < film->side * film->side; k++) {
        int dx = k % film->side - film->reach, dy = k / film->side - film->reach;
        Cell dead = {film->cells.items[node].x + dx, .y = film->cells.items[node].y + dy};
        grid_wrap(film->spec.grid, &dead.x, &dead.y);
        if (!traits_sees(&film->spec.rule->traits, dx, dy) ||
            node_at(film, dead.x, dead.y, time + 1) != NO_NODE ||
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
        memcpy(film->groups, film->joined, film->cells.count * sizeof *film->groups);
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

static bool set_aside_the_rest(const Film *film, Objects *objects)
{
    size_t kept = 0;
    bool is_done = true;
    for (size_t i = 0; i < objects->count; i++) {
        Object object = objects->items[i];
        if (find_period(&object, film->spec)) {
            objects->items[kept++] = object;
            continue;
        }
        for (size_t k = 0; is_done && object.phases && k < object.phases->count; k++)
            is_done = cells_add(&objects->rest, object.phases->items[k], &film->task->error);
        object_free(&object);
    }
    objects->count = kept;
    cells_sort(&objects->rest);
    return is_done;
}

static bool develop(Film *film, Objects *objects)
{
    size_t nodes = film->cells.count, square = (size_t)film->side * (size_t)film->side;
    film->groups = calloc(nodes + 1, sizeof *film->groups);
    film->joined = calloc(nodes + 1, sizeof *film->joined);
    film->is_aloof = calloc(nodes + 1, sizeof *film->is_aloof);
    film->sights = calloc(square, sizeof *film->sights);
    film->square = malloc(square);
    if (!film->groups || !film->joined || !film->is_aloof || !film->sights || !film->square ||
        !index_nodes(film))
        return fail_memory(&film->task->error);
    for (uint32_t node = 0; node < nodes; node++)
        film->joined[node] = node;
    int first = film->generations / 4;
    objects->generation += first;
    return form_groups(film) && collect(film, first, objects) && set_aside_the_rest(film, objects);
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
    free(film.slots);
    free(film.starts);
    free(film.groups);
    free(film.joined);
    free(film.is_aloof);
    free(film.sights);
    free(film.square);
    return is_done;
}

/* Two of short period that keep their distance have been seen in every pair of phases. */
static bool have_been_watched(const Object *a, const Object *b, int generations)
{
    int64_t both = a->period;
    while (both % b->period)
        both += a->period;
    return object_keeps_pace(a, b) && both < generations;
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
                         !envelopes_meet(&envelopes[i], &envelopes[k]);
    }
    free(envelopes);
    return stay_apart;
}

uint64_t objects_digest(const Objects *objects, int64_t generation, size_t *population)
{
    uint64_t digest = 0;
    *population = 0;
    for (size_t i = 0; i < objects->count; i++) {
        Stance it = object_after(&objects->items[i], generation - objects->generation);
        digest += cells_digest(it.cells, it.dx, it.dy);
        *population += it.cells->count;
    }
    return digest;
}

void objects_free(Objects *objects)
{
    while (objects->count)
        object_free(&objects->items[--objects->count]);
    free(objects->items);
    objects->items = NULL;
    cells_free(&objects->rest);
}
