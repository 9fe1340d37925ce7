#include "core/export/loop.h"

#include "core/world/pace.h"

#include <stdlib.h>

/* The search ends sooner once it has looked at so many live cells. Few patterns come back whole,
 * and those that do not mostly grow, so that search is the shorter. */
#define AREA_EFFORT 4e8
#define SHAPE_EFFORT 2e7

enum { LEAST_GENERATIONS = 256 };

typedef struct {
    World *world;
    Area area; /* empty for the whole shape */
    uint64_t digests[LOOP_SEARCH_GENERATIONS];
    int count;
    double effort_left;
} Search;

/* Of the cells in an area, by their places from its corner. */
typedef struct {
    Area area;
    uint64_t sum;
    double cells;
} Digest;

static bool digest_block(void *context, const Patch *patch)
{
    Digest *digest = context;
    Plane live = block_live(patch->cells, patch->planes);
    for (int row = 0; row < BLOCK_SIDE; row++)
        for (uint64_t cells = live.words[block_row(row)]; cells; cells &= cells - 1) {
            int column = __builtin_ctzll(cells);
            int64_t x = patch->x + column, y = patch->y + row;
            digest->cells++;
            if (area_contains(digest->area, x, y))
                digest->sum += scramble(scramble((uint64_t)y - (uint64_t)digest->area.top + 1) +
                                        ((uint64_t)x - (uint64_t)digest->area.left) * MAX_STATES +
                                        block_state(patch->cells, patch->planes, column, row));
        }
    return digest->cells < AREA_EFFORT;
}

/* A pattern that is wholly in the picture, and is what it was at first, goes round for ever. */
static bool is_proven(const Search *search, Area life)
{
    int last = search->count - 1;
    return last && search->digests[last] == search->digests[0] &&
           (area_is_empty(search->area) ||
            area_equal(area_union(search->area, life), search->area)) &&
           traits_allow_repeat(&world_spec(search->world).rule->traits, last);
}

static bool look(Search *search, Area life)
{
    Digest digest = {.area = area_is_empty(search->area) ? life : search->area};
    world_visit(search->world, &(Visit){digest.area, .found = digest_block, &digest});
    search->digests[search->count++] = digest.sum;
    search->effort_left -= digest.cells;
    return is_proven(search, life);
}

/* Otherwise, a period is believed if it fills the later half of what was seen, and twice over. */
static Loop loop_in(const uint64_t *digests, int count)
{
    for (int period = 1; period <= count / 4; period++) {
        int start = count - period;
        while (start > 0 && digests[start - 1] == digests[start - 1 + period])
            start--;
        if (start <= count / 2)
            return (Loop){start, period, count};
    }
    return (Loop){.searched = count};
}

/* A glider may need this long to cross the picture, and all may be quiet until it has. */
static int first_verdict(Area area)
{
    uint64_t side = MIN(MAX(area_width(area), area_height(area)), 256);
    return 1 << bit_length(MAX(16 * side, LEAST_GENERATIONS) - 1);
}

static bool run_search(Search *search, Loop *loop, Task *task)
{
    for (int verdict_at = first_verdict(search->area);;) {
        CellCounts counts;
        if (!task_poll(task, PROGRESS_UNKNOWN) ||
            !world_count(search->world, &counts, &task->error))
            return false;
        if (look(search, counts.bounds)) {
            *loop = (Loop){0, search->count - 1, search->count};
            return true;
        }
        bool is_last = search->count == LOOP_SEARCH_GENERATIONS || search->effort_left <= 0;
        if (search->count == verdict_at || is_last) {
            *loop = search->count < LEAST_GENERATIONS ? (Loop){.searched = search->count}
                                                      : loop_in(search->digests, search->count);
            verdict_at *= 2;
        }
        if (loop->period || is_last)
            return true;
        if (!world_advance(search->world, 1, task))
            return false;
    }
}

static bool find(World *world, Area area, double effort, Loop *loop, Task *task)
{
    *loop = (Loop){0};
    Search *search = calloc(1, sizeof *search);
    if (!search)
        return fail_memory(&task->error);
    search->world = pace_scout(world, PACE_AUTO, task);
    search->area = area;
    search->effort_left = effort;
    bool is_done = search->world && run_search(search, loop, task);
    world_free(search->world);
    free(search);
    return is_done;
}

bool loop_of_area(World *world, Area area, Loop *loop, Task *task)
{
    return find(world, area, AREA_EFFORT, loop, task);
}

bool loop_of_shape(World *world, Loop *loop, Task *task)
{
    return find(world, AREA_EMPTY, SHAPE_EFFORT, loop, task);
}
