#include "core/export/film.h"

#include "core/export/loop.h"
#include "core/world/pace.h"
#include "core/world/region.h"

#include <math.h>

enum { USUAL_GIF_SIDE = 1024, MARGIN = 2, GLANCE_GENERATIONS = 64 };

void film_free(Film *film)
{
    world_free(film->start);
}

bool film_play(const Film *film, int64_t frames, FilmTake *take, void *context, Task *task)
{
    Itinerary itinerary = {.pace = film->stride > 1 ? PACE_AUTO : PACE_STEADY};
    World *world = world_copy(film->start, &task->error);
    bool is_fine = world;
    for (int64_t frame = 0; is_fine && frame < frames; frame++) {
        double share = frame ? (double)(frame * film->stride) / (double)film->generations : 0;
        is_fine = task_poll(task, (double)frame / (double)frames) &&
                  (!frame || pace_advance(&world, film->stride, itinerary, task)) &&
                  take(context, world, share, &task->error);
    }
    world_free(world);
    return is_fine;
}

/* The loop is even if the stride divides its length, so it is worth up to half of the frames to
 * find one that does. */
static int64_t stride_of(int64_t generations)
{
    int64_t least = (generations - 1) / MAX_GIF_FRAMES + 1, most_frames = generations / least;
    for (int64_t frames = most_frames; frames > most_frames / 2; frames--)
        if (generations % frames == 0)
            return generations / frames;
    return least;
}

static int64_t common_factor(int64_t a, int64_t b)
{
    return b ? common_factor(b, a % b) : a;
}

/* With a stride that does not divide the period, it takes several to get back to the first frame.
 */
static bool set_length(Film *film, int64_t generations, int64_t stride, Error *error)
{
    if (film->period && stride &&
        __builtin_mul_overflow(film->period / common_factor(film->period, stride), stride,
                               &generations))
        return fail(error, "that would pass the limit of 2^62 rounds");
    film->generations = generations;
    film->stride = stride ? stride : generations ? stride_of(generations) : 1;
    film->frames = generations ? (generations - 1) / film->stride + 1 : 1;
    return film->frames <= MAX_GIF_FRAMES ||
           fail(error, "that would be %s frames, and a GIF may have %s; put more rounds in each",
                number_grouped(film->frames).text, number_grouped(MAX_GIF_FRAMES).text);
}

static bool measure(const World *world, Area *bounds, Error *error)
{
    CellCounts counts;
    if (!world_count(world, &counts, error))
        return false;
    *bounds = counts.bounds;
    return true;
}

static bool widen_to_life(void *context, const World *world, double share, Error *error)
{
    Film *film = context;
    Area life;
    if (!measure(world, &life, error))
        return false;
    if (!area_is_empty(life))
        film->area = area_union(film->area, area_move(life, -llround(share * (double)film->dx),
                                                      -llround(share * (double)film->dy)));
    return true;
}

/* Around all the life in all the frames. */
static bool frame_life(Film *film, Task *task)
{
    film->area = AREA_EMPTY;
    if (!film_play(film, film->frames, widen_to_life, film, task))
        return false;
    Area life = area_is_empty(film->area) ? (Area){0} : film->area;
    film->area = area_intersect(
        grid_area(world_spec(film->start).grid),
        (Area){life.left - MARGIN, life.top - MARGIN, life.right + MARGIN, life.bottom + MARGIN});
    return true;
}

/* The camera goes as far as the middle of the pattern does. */
static bool find_travel(Film *film, Task *task)
{
    World *end = world_copy(film->start, &task->error);
    Area first, last;
    bool is_found = end &&
                    pace_advance(&end, film->generations, (Itinerary){.pace = PACE_AUTO}, task) &&
                    measure(film->start, &first, &task->error) && measure(end, &last, &task->error);
    world_free(end);
    if (is_found && !area_is_empty(first) && !area_is_empty(last)) {
        film->dx = (last.left - first.left) / 2 +
                   (last.right - first.right + (last.left - first.left) % 2) / 2;
        film->dy = (last.top - first.top) / 2 +
                   (last.bottom - first.bottom + (last.top - first.top) % 2) / 2;
    }
    return is_found;
}

static bool find_loop_around(Film *film, int64_t generations, Loop *loop, Task *task)
{
    return set_length(film, generations, 0, &task->error) && frame_life(film, task) &&
           loop_of_area(film->start, film->area, loop, task);
}

/* What never comes back whole, such as a gun, is framed as it is in its first generations, which
 * must be a period at least or a part of it could be cut off. */
static bool find_loop(Film *film, bool follows, Loop *loop, Task *task)
{
    if (!area_is_empty(film->area))
        return loop_of_area(film->start, film->area, loop, task);
    if (!loop_of_shape(film->start, loop, task))
        return false;
    if (loop->period || follows)
        return true;
    return find_loop_around(film, GLANCE_GENERATIONS, loop, task) &&
           (loop->period <= GLANCE_GENERATIONS || find_loop_around(film, loop->period, loop, task));
}

static bool go_to_loop(Film *film, bool follows, Task *task)
{
    const Rule *rule = world_spec(film->start).rule;
    Loop loop;
    if (rule->traits.is_random)
        return fail(&task->error, "%s draws on chance, so it has no period", rule->name);
    if (!find_loop(film, follows, &loop, task))
        return false;
    if (!loop.period)
        return fail(&task->error, "the %s does not repeat within %s rounds",
                    follows ? "pattern" : "picture", number_grouped(loop.searched).text);
    film->period = loop.period;
    return pace_advance(&film->start, loop.start, (Itinerary){.pace = PACE_AUTO}, task);
}

/* The cells in an area, or all, where no edge is in their way. */
static World *alone_on_plane(World *world, Area area, Task *task)
{
    WorldSpec spec = world_spec(world);
    spec = (WorldSpec){spec.resources, spec.rule, .is_compact = spec.is_compact};
    if (area_is_empty(area))
        return world_convert(world, spec, task);
    World *alone = world_new(spec, world_generation(world), &task->error);
    if (alone && region_copy(world, area, alone, (Placement){.x = area.left, .y = area.top}, task))
        return alone;
    world_free(alone);
    return NULL;
}

bool film_plan(Film *film, World *world, const ImageOptions *options, bool is_animated, Task *task)
{
    Grid grid = world_spec(world).grid;
    bool follows = is_animated && options->follows;
    *film = (Film){.area = follows ? AREA_EMPTY : options->area,
                   .usual_side = is_animated ? USUAL_GIF_SIDE : MAX_IMAGE_SIDE};
    if (!follows && area_is_empty(film->area) && grid_is_finite(grid) &&
        MAX(grid.width, grid.height) <= film->usual_side)
        film->area = grid_area(grid);
    film->start = follows       ? alone_on_plane(world, options->area, task)
                  : is_animated ? pace_scout(world, PACE_AUTO, task)
                                : world_copy(world, &task->error);
    if (!film->start ||
        (is_animated && options->has_one_period && !go_to_loop(film, follows, task)))
        return false;

    /* A loop of a spaceship has no seam only if it is followed. */
    int64_t generations = film->period ? film->period : is_animated ? options->generations : 0;
    bool is_framed = !area_is_empty(film->area);
    return set_length(film, generations, options->stride, &task->error) &&
           (is_framed || !(follows || film->period) || find_travel(film, task)) &&
           (is_framed || frame_life(film, task));
}
