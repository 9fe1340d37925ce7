#include "core/analysis/identify.h"

#include "core/analysis/separate.h"
#include "core/base/basics.h"
#include "core/base/interner.h"
#include "core/world/pace.h"

#include <stdlib.h>

/* Taking a pattern apart is slow, so it waits until the population has repeated for a while. */
enum { MAX_RHYTHM = 1024, MIN_FILM = 48, MAX_FILMED_CELLS = 6 << 20 };

typedef struct {
    World *start, *world;
    WorldSpec spec;
    const Traits *traits; /* of its rule */
    Task *task;
    Cells given, now;
    int64_t time, work;
    uint32_t populations[IDENTIFY_GENERATIONS + 1];
    int64_t next_attempt, failures;
    Interner digests; /* of each generation, on a grid that nothing can escape from */

    Identity found;
    Objects objects;
} Study;

static bool read_cells(const Study *study, const World *world, Cells *cells)
{
    if (!cells_of_world(cells, world, &study->task->error))
        return false;
    cells_unwrap(cells, study->spec.grid);
    return true;
}

static bool name_whole(Study *study)
{
    Identity *found = &study->found;
    bool moves = found->dx || found->dy;
    Naming naming = {.spec = study->spec};
    for (int64_t phase = 0; phase < study->time; phase++) {
        if (!task_poll(study->task, PROGRESS_UNKNOWN) ||
            !read_cells(study, study->world, &study->now) ||
            !world_advance(study->world, 1, study->task))
            return false;
        naming_add_phase(&naming, &study->now);
    }
    found->period = naming.has_changed || moves ? study->time : 1;
    found->kind = moves ? IS_SPACESHIP : found->period > 1 ? IS_OSCILLATOR : IS_STILL_LIFE;
    return naming_finish(&naming, moves, found->apgcode, study->task);
}

static bool look_for_return(Study *study)
{
    if (!study->time || study->populations[study->time] != study->given.count ||
        !traits_allow_repeat(study->traits, study->time))
        return true;
    study->work += (int64_t)study->given.count;
    return read_cells(study, study->world, &study->now) &&
           (!cells_come_back(&study->given, &study->now, study->spec, study->time, &study->found.dx,
                             &study->found.dy) ||
            name_whole(study));
}

/* The period of the population of late, or 0. */
static int64_t find_rhythm(const Study *study)
{
    const uint32_t *last = &study->populations[study->time];
    for (int64_t rhythm = 1; rhythm <= MAX_RHYTHM; rhythm++) {
        int64_t span = MAX(2 * rhythm, MIN_FILM), same = 0;
        while (same < span && same + rhythm <= study->time && last[-same] == last[-same - rhythm])
            same++;
        if (same == span)
            return rhythm;
    }
    return 0;
}

/* Long enough for periods of several times the rhythm, and longer after each failure. */
static int film_length(const Study *study, int64_t rhythm)
{
    int64_t wanted = (MIN_FILM + 6 * MAX(rhythm, study->traits->period))
                     << MIN(study->failures / 2, 5);
    return (int)MIN(wanted, MAX_FILMED_CELLS / MAX(study->populations[study->time], 1));
}

/* Adds a film's work, which grows with the cells in sight. False if it would be too much. */
static bool afford_film(Study *study, int length)
{
    int64_t side = 2 * study->traits->reach + 1;
    int64_t work = (side * side - 1) * length * study->populations[study->time];
    if (length < 2 || (study->traits->reach > 1 && study->work + work > IDENTIFY_BLOCK_STEPS))
        return false;
    study->work += work;
    return true;
}

/* What the objects would be at a generation if they had always been there. */
static uint64_t digest_of_objects(const Objects *objects, int64_t generation, size_t *population)
{
    uint64_t digest = 0;
    *population = 0;
    for (const Object *it = objects->items; it < objects->items + objects->count; it++) {
        int64_t since = generation - objects->generation,
                phase = (since % it->period + it->period) % it->period;
        int64_t turns = (since - phase) / it->period;
        digest += cells_digest(&it->phases[phase], turns * it->dx, turns * it->dy);
        *population += it->phases[phase].count;
    }
    return digest;
}

/* The populations narrow it down, and a replay finds the last generation that was anything else. */
static bool find_settling_time(Study *study, int64_t *time)
{
    const Objects *objects = &study->objects;
    int64_t first = world_generation(study->start);
    size_t population;
    for (*time = study->time; *time && (digest_of_objects(objects, first + *time - 1, &population),
                                        population == study->populations[*time - 1]);)
        --*time;
    World *world = world_copy(study->start, &study->task->error);
    bool is_found = world && world_advance(world, *time, study->task);
    for (int64_t now = first + *time; is_found && now < objects->generation; now++) {
        is_found = task_poll(study->task, PROGRESS_UNKNOWN) &&
                   cells_of_world(&study->now, world, &study->task->error) &&
                   world_advance(world, 1, study->task);
        if (cells_digest(&study->now, 0, 0) != digest_of_objects(objects, now, &population))
            *time = now - first + 1;
    }
    world_free(world);
    return is_found;
}

/* Whether the pattern as given will come back, within the limit. */
static bool will_return(const Objects *objects)
{
    int64_t period = 1;
    for (const Object *it = objects->items; it < objects->items + objects->count; it++) {
        for (int64_t step = period; period % it->period && period <= IDENTIFY_GENERATIONS;)
            period += step;
        if (it->dx * objects->items->period != objects->items->dx * it->period ||
            it->dy * objects->items->period != objects->items->dy * it->period)
            return false;
    }
    return period <= IDENTIFY_GENERATIONS;
}

static void conclude(Study *study, IdentityKind kind, int64_t time)
{
    study->found.kind = kind;
    study->found.generation = world_generation(study->start) + time;
}

static bool try_settling_on_plane(Study *study)
{
    if (study->time < study->next_attempt || !traits_allow_naming(study->traits))
        return true;
    int64_t rhythm = find_rhythm(study), time;
    study->next_attempt = study->time + (rhythm ? MAX(study->time / 4, MIN_FILM) : MIN_FILM);
    if (!rhythm)
        return true;
    int length = film_length(study, rhythm);
    if (!afford_film(study, length))
        return true;
    objects_free(&study->objects);
    if (!separate_objects(study->world, length, &study->objects, study->task))
        return false;
    study->failures++;
    if (!study->objects.count || !objects_stay_apart(&study->objects, length))
        return true;
    if (!find_settling_time(study, &time))
        return false;
    if (time || !will_return(&study->objects))
        conclude(study, IS_SETTLING, time);
    else
        study->next_attempt = INT64_MAX;
    return true;
}

/* Objects across a twisted seam, or on a ground that flashes, have no shape to name. */
static bool can_separate(const Study *study, Area bounds)
{
    Area grid = grid_area(study->spec.grid);
    int rim = 2 * study->traits->reach;
    bool is_clear_of_rim = bounds.left > grid.left + rim && bounds.top > grid.top + rim &&
                           bounds.right < grid.right - rim && bounds.bottom < grid.bottom - rim;
    return traits_allow_naming(study->traits) &&
           (is_clear_of_rim || !grid_has_seams(study->spec.grid));
}

/* Between edges, it has settled exactly when the whole board repeats. */
static bool try_settling_on_grid(Study *study, Area bounds)
{
    uint64_t digest = world_live_digest(study->world);
    int64_t first =
        interner_add(&study->digests, (Key){{(uint32_t)digest, (uint32_t)(digest >> 32),
                                             (uint32_t)(study->time % study->traits->period)}});
    if (first == INTERNER_NONE)
        return fail_memory(&study->task->error);
    if (first == study->time)
        return true;
    conclude(study, IS_SETTLING, first);
    for (; can_separate(study, bounds) && !study->objects.count && study->failures < 12 &&
           afford_film(study, film_length(study, 1));
         study->failures += 2)
        if (!separate_objects(study->world, film_length(study, 1), &study->objects, study->task))
            return false;
    return true;
}

/* What a step of one block counts for, so that a slow rule is not followed for hours. */
static int64_t block_work(const Rule *rule)
{
    return rule->traits.is_plain ? 1 : 4 + 4 * rule->traits.reach;
}

static bool follow(Study *study)
{
    for (CellCounts counts;; study->time++) {
        if (!task_poll(study->task, (double)study->time / IDENTIFY_GENERATIONS) ||
            !world_count(study->world, &counts, &study->task->error))
            return false;
        conclude(study, counts.alive == 0 && !study->traits->fills_void ? IS_DYING : IS_UNKNOWN,
                 study->time);
        study->work += (int64_t)counts.blocks * block_work(study->spec.rule);
        if (study->found.kind == IS_DYING || counts.alive > IDENTIFY_POPULATION ||
            study->work > IDENTIFY_BLOCK_STEPS)
            return true;
        study->populations[study->time] = (uint32_t)counts.alive;
        if ((!study->time && !read_cells(study, study->world, &study->given)) ||
            !look_for_return(study))
            return false;
        if (study->found.kind == IS_UNKNOWN &&
            !(grid_is_unbounded(study->spec.grid) ? try_settling_on_plane(study)
                                                  : try_settling_on_grid(study, counts.bounds)))
            return false;
        if (study->found.kind != IS_UNKNOWN || study->time == IDENTIFY_GENERATIONS)
            return true;
        if (!world_advance(study->world, 1, study->task))
            return false;
    }
}

/* Guns and puffers gain the same number of cells in every period of the last half of the run. */
static void look_for_growth(Study *study)
{
    const uint32_t *populations = study->populations;
    int64_t last = study->time - 1;
    for (int64_t period = 1; period <= MIN(MAX_RHYTHM, last / 8); period++) {
        int64_t gain = (int64_t)populations[last] - populations[last - period], time = last;
        while (time > last / 2 && (int64_t)populations[time] - populations[time - period] == gain)
            time--;
        if (gain > 0 && time == last / 2) {
            study->found.growth = gain;
            study->found.period = period;
            return;
        }
    }
}

static int compare_rows(const void *first, const void *second)
{
    const CensusRow *a = first, *b = second;
    return a->count != b->count ? (a->count < b->count) - (a->count > b->count)
                                : strcmp(a->apgcode, b->apgcode);
}

static bool count_object(const Study *study, const Object *object, Identity *identity)
{
    Naming naming = {.spec = study->spec};
    for (int64_t phase = 0; phase < object->period; phase++)
        naming_add_phase(&naming, &object->phases[phase]);
    CensusRow *fresh = &identity->census[identity->row_count], *row = identity->census;
    if (!naming_finish(&naming, object_moves(object), fresh->apgcode, study->task))
        return false;
    while (strcmp(row->apgcode, fresh->apgcode) != 0)
        row++;
    row->count++;
    identity->row_count += row == fresh;
    return true;
}

static Identity *take_census(const Study *study)
{
    size_t count = study->found.kind == IS_SETTLING ? study->objects.count : 0;
    Identity *identity = calloc(1, sizeof *identity + count * sizeof(CensusRow));
    if (!identity) {
        error_set_memory(&study->task->error);
        return NULL;
    }
    *identity = study->found;
    identity->census = (CensusRow *)(identity + 1);
    for (size_t i = 0; i < count; i++)
        if (!count_object(study, &study->objects.items[i], identity)) {
            free(identity);
            return NULL;
        }
    qsort(identity->census, identity->row_count, sizeof(CensusRow), compare_rows);
    return identity;
}

/* A compact world that is too large is not expanded to find that out. */
static bool begin(Study *study, World *world)
{
    CellCounts counts;
    study->spec = world_spec(world);
    study->traits = &study->spec.rule->traits;
    if (!traits_allow_repeat(study->traits, study->traits->period))
        return fail(&study->task->error, "%s plays by chance, so nothing in it can be identified",
                    study->spec.rule->name);
    if (!world_count(world, &counts, &study->task->error))
        return false;
    study->start = MAX(counts.alive, counts.blocks) > IDENTIFY_POPULATION
                       ? world_copy(world, &study->task->error)
                       : pace_scout(world, PACE_STEADY, study->task);
    study->world = study->start ? world_copy(study->start, &study->task->error) : NULL;
    return study->world;
}

Identity *identify_world(World *world, Task *task)
{
    Study *study = calloc(1, sizeof *study);
    if (!study) {
        error_set_memory(&task->error);
        return NULL;
    }
    study->task = task;
    bool is_followed = begin(study, world) && follow(study);
    if (is_followed && study->found.kind == IS_UNKNOWN)
        look_for_growth(study);
    Identity *identity = is_followed ? take_census(study) : NULL;
    world_free(study->start);
    world_free(study->world);
    cells_free(&study->given);
    cells_free(&study->now);
    interner_free(&study->digests);
    objects_free(&study->objects);
    free(study);
    return identity;
}
