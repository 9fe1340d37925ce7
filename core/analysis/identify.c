#include "core/analysis/identify.h"

#include "core/analysis/rhythm.h"
#include "core/base/array.h"
#include "core/base/basics.h"
#include "core/base/interner.h"
#include "core/world/pace.h"

#include <stdlib.h>

/* Taking a pattern apart is slow, so it waits until the population has repeated for a while. */
enum { MIN_FILM = 48, MAX_FILMED_CELLS = 6 << 20 };

typedef struct {
    World *start, *world;
    WorldSpec spec;
    const Traits *traits; /* of its rule */
    Task *task;
    Cells given, now;
    int64_t time, limit, work;
    uint32_t *populations;
    size_t population_count, population_capacity;
    int64_t next_attempt, failures;
    Interner digests; /* of each generation, on a grid that nothing can escape from */

    Identity *found;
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
    Identity *found = study->found;
    bool moves = found->dx || found->dy;
    Naming naming = {study->spec, .generation = world_generation(study->world)};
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
           (!cells_come_back(&study->given, &study->now, study->spec, study->time,
                             &study->found->dx, &study->found->dy) ||
            name_whole(study));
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
    if (length < 2 ||
        (study->traits->reach > 1 && study->work + work > identify_work_limit(study->limit)))
        return false;
    study->work += work;
    return true;
}

static bool film(Study *study, int length)
{
    objects_free(&study->objects);
    return separate_objects(study->world, length, &study->objects, study->task);
}

/* The populations narrow it down, and a replay finds the last generation that was anything else. */
static bool find_settling_time(Study *study, int64_t *time)
{
    const Objects *objects = &study->objects;
    int64_t first = world_generation(study->start);
    size_t population;
    for (*time = study->time; *time && (objects_digest(objects, first + *time - 1, &population),
                                        population == study->populations[*time - 1]);)
        --*time;
    World *world = world_copy(study->start, &study->task->error);
    bool is_found = world && world_advance(world, *time, study->task);
    for (int64_t now = first + *time; is_found && now < objects->generation; now++) {
        is_found = task_poll(study->task, PROGRESS_UNKNOWN) &&
                   cells_of_world(&study->now, world, &study->task->error) &&
                   world_advance(world, 1, study->task);
        if (cells_digest(&study->now, 0, 0) != objects_digest(objects, now, &population))
            *time = now - first + 1;
    }
    world_free(world);
    return is_found;
}

/* Whether the pattern as given will come back, within the limit. */
static bool will_return(const Objects *objects, int64_t limit)
{
    int64_t period = 1;
    for (const Object *it = objects->items; it < objects->items + objects->count; it++) {
        for (int64_t step = period; period % it->period && period <= limit;)
            period += step;
        if (!object_keeps_pace(it, objects->items))
            return false;
    }
    return period <= limit;
}

static void conclude(Study *study, IdentityKind kind, int64_t time)
{
    study->found->kind = kind;
    study->found->generation = world_generation(study->start) + time;
}

static bool try_settling_on_plane(Study *study)
{
    if (study->time < study->next_attempt || !traits_allow_naming(study->traits))
        return true;
    int64_t rhythm = rhythm_find(study->populations, study->time, 1, IDENTIFY_RHYTHM, MIN_FILM),
            time;
    study->next_attempt = study->time + (rhythm ? MAX(study->time / 4, MIN_FILM) : MIN_FILM);
    if (!rhythm)
        return true;
    int length = film_length(study, rhythm);
    if (!afford_film(study, length))
        return true;
    if (!film(study, length))
        return false;
    study->failures++;
    if (!objects_are_all(&study->objects) || !objects_stay_apart(&study->objects, length))
        return true;
    if (!find_settling_time(study, &time))
        return false;
    if (time > study->time) /* what has died during the film may have joined separate objects */
        return true;
    if (time || !will_return(&study->objects, study->limit))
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
static bool try_settling_on_grid(Study *study)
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
    CellCounts counts;
    if (!world_count(study->world, &counts, &study->task->error))
        return false;
    for (; can_separate(study, counts.bounds) && !objects_are_all(&study->objects) &&
           study->failures < 12 && afford_film(study, film_length(study, 1));
         study->failures += 2)
        if (!film(study, film_length(study, 1)))
            return false;
    return true;
}

typedef struct {
    int planes;
    CellCounts *counts;
} Headcount;

static bool count_block(void *context, const Patch *patch)
{
    const Headcount *headcount = context;
    headcount->counts->alive += block_population(patch->cells, headcount->planes);
    headcount->counts->blocks++;
    return true;
}

/* After the start, only the live cells and the blocks are counted, which takes half the time. */
static bool count_life(const Study *study, CellCounts *counts)
{
    if (!study->time)
        return world_count(study->world, counts, &study->task->error);
    Headcount headcount = {traits_live_planes(study->traits, study->spec.rule->planes), counts};
    counts->alive = counts->blocks = 0;
    return world_visit(study->world,
                       &(Visit){grid_area(study->spec.grid), .found = count_block, &headcount});
}

static bool follow(Study *study)
{
    for (CellCounts counts;; study->time++) {
        if (!task_poll(study->task, (double)study->time / (double)MAX(study->limit, 1)) ||
            !count_life(study, &counts))
            return false;
        conclude(study, counts.alive == 0 && !study->traits->fills_void ? IS_DYING : IS_UNKNOWN,
                 study->time);
        study->work += (int64_t)counts.blocks * identify_block_work(study->traits);
        study->found->is_too_large = counts.alive > IDENTIFY_POPULATION;
        if (study->found->kind == IS_DYING || study->found->is_too_large ||
            study->work > identify_work_limit(study->limit))
            return true;
        if (!ARRAY_RESERVE(study->populations, study->population_capacity, (size_t)study->time + 1))
            return fail_memory(&study->task->error);
        study->populations[study->population_count++] = (uint32_t)counts.alive;
        if ((!study->time && !read_cells(study, study->world, &study->given)) ||
            !look_for_return(study))
            return false;
        if (study->found->kind == IS_UNKNOWN &&
            !(grid_is_unbounded(study->spec.grid) ? try_settling_on_plane(study)
                                                  : try_settling_on_grid(study)))
            return false;
        if (study->found->kind != IS_UNKNOWN || study->time == study->limit)
            return true;
        if (!world_advance(study->world, 1, study->task))
            return false;
    }
}

/* A film that is shorter than the period may show a signal apart from its track. That cannot
 * happen once the objects are known to stay apart. */
static bool take_whole_apart(Study *study)
{
    objects_free(&study->objects);
    int64_t enough = MIN_FILM + 2 * study->time,
            most = MAX_FILMED_CELLS / 2 / (int64_t)study->given.count;
    if (!can_separate(study, cells_bounds(&study->given)))
        return true;
    for (int64_t length = MIN_FILM + 6 * MIN(study->time, 4);
         length <= most && afford_film(study, (int)length); length = MIN(3 * length, enough)) {
        if (!film(study, (int)length))
            return false;
        if (length >= enough ||
            (objects_are_all(&study->objects) && objects_stay_apart(&study->objects, (int)length)))
            return true;
    }
    objects_free(&study->objects);
    return true;
}

static bool next_phase(void *context, Stance *phase, Task *task)
{
    Study *study = context;
    *phase = (Stance){.cells = &study->now};
    return read_cells(study, study->world, &study->now) && world_advance(study->world, 1, task);
}

static bool count_objects(Study *study)
{
    Identity *found = study->found;
    if (identity_comes_back(found) && !take_whole_apart(study))
        return false;
    return found->kind == IS_DYING || found->kind == IS_UNKNOWN ||
           !objects_are_all(&study->objects) ||
           census_take(&found->census, &study->objects, study->spec, study->task);
}

static bool go_into_depth(Study *study)
{
    Identity *found = study->found;
    Task *task = study->task;
    if (found->kind == IS_UNKNOWN)
        return growth_find(&found->growth, study->start, study->populations,
                           (int64_t)study->population_count, task) &&
               census_measure(&found->growth.emits, study->spec, task);
    return census_measure(&found->census, study->spec, task) &&
           (!identity_comes_back(found) ||
            measures_take(&found->measures, study->spec, study->time, found->kind == IS_SPACESHIP,
                          next_phase, study, task));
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
    if (study->limit > MAX_IDENTIFY_GENERATIONS)
        return fail(&study->task->error, "a pattern can be followed for at most %s rounds",
                    number_grouped(MAX_IDENTIFY_GENERATIONS).text);
    if (!world_count(world, &counts, &study->task->error))
        return false;
    study->start = MAX(counts.alive, counts.blocks) > IDENTIFY_POPULATION
                       ? world_copy(world, &study->task->error)
                       : pace_scout(world, PACE_STEADY, study->task);
    study->world = study->start ? world_copy(study->start, &study->task->error) : NULL;
    return study->world;
}

Identity *identify_world(World *world, int64_t limit, IdentifyDepth depth, Task *task)
{
    Study study = {.task = task, .limit = limit, .found = calloc(1, sizeof(Identity))};
    bool is_done = (study.found || fail_memory(&task->error)) && begin(&study, world) &&
                   follow(&study) && (depth < DEPTH_CENSUS || count_objects(&study)) &&
                   (depth < DEPTH_FULL || go_into_depth(&study));
    world_free(study.start);
    world_free(study.world);
    cells_free(&study.given);
    cells_free(&study.now);
    free(study.populations);
    interner_free(&study.digests);
    objects_free(&study.objects);
    if (!is_done)
        identity_free(study.found);
    return is_done ? study.found : NULL;
}

void identity_free(Identity *identity)
{
    if (!identity)
        return;
    census_free(&identity->census);
    census_free(&identity->growth.emits);
    measures_free(&identity->measures);
    free(identity);
}
