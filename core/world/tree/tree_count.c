#include "core/world/tree/tree_count.h"

#include "core/world/tree/plates.h"
#include "core/world/tree/tree.h"

#include <stdlib.h>

typedef struct {
    Count uses;  /* how many times the square occurs on the plane */
    Area bounds; /* of its life, from its own corner */
} Facts;

typedef struct {
    const Forest *forest;
    Interner list;
    Facts *facts;
} Survey;

static int level_at(const Survey *survey, size_t i)
{
    return (int)survey->list.keys[i].part[1];
}

/* NULL for an empty quarter. */
static Facts *quarter_at(const Survey *survey, size_t i, int quarter)
{
    Square child = forest_node(survey->forest, survey->list.keys[i].part[0])->child[quarter];
    return child ? &survey->facts[plates_listed(&survey->list, child, level_at(survey, i) - 1)]
                 : NULL;
}

static void count_plate(const Survey *survey, size_t i, int states, CellCounts *counts)
{
    Block block;
    uint64_t by_state[MAX_STATES];
    memset(by_state, 0, sizeof(uint64_t) << survey->forest->planes);
    Plate plate;
    plates_read(survey->forest, survey->list.keys[i].part[0], &plate);
    memset(&block, 0, (size_t)survey->forest->planes * PLANE_BYTES);
    plate_paste(&plate, block.words, survey->forest->planes, 0, 0);
    block_count(block.words, survey->forest->planes, by_state);
    for (int state = 1; state < states; state++)
        counts->states[state] += survey->facts[i].uses * by_state[state];
    engine_enclose(&survey->facts[i].bounds, block.words, survey->forest->planes, 0, 0);
}

/* Parents first: each square hands its uses down. */
static void count_cells(const Survey *survey, int states, CellCounts *counts)
{
    survey->facts[survey->list.count - 1].uses = 1;
    for (size_t i = survey->list.count; i-- > 0;) {
        survey->facts[i].bounds = AREA_EMPTY;
        if (level_at(survey, i) == PLATE_LEVEL) {
            count_plate(survey, i, states, counts);
            continue;
        }
        if (level_at(survey, i) == BLOCK_LEVEL)
            counts->blocks += survey->facts[i].uses;
        for (int q = 0; q < 4; q++) {
            Facts *quarter = quarter_at(survey, i, q);
            if (quarter)
                quarter->uses += survey->facts[i].uses;
        }
    }
}

/* Children first: each square gathers its quarters' bounds. */
static Area find_bounds(const Survey *survey)
{
    for (size_t i = 0; i < survey->list.count; i++)
        for (int q = 0; level_at(survey, i) > PLATE_LEVEL && q < 4; q++) {
            const Facts *quarter = quarter_at(survey, i, q);
            int64_t half = INT64_C(1) << (level_at(survey, i) - 1);
            if (quarter)
                survey->facts[i].bounds =
                    area_union(survey->facts[i].bounds,
                               area_move(quarter->bounds, q & 1 ? half : 0, q & 2 ? half : 0));
        }
    return survey->facts[survey->list.count - 1].bounds;
}

bool tree_count(const World *world, CellCounts *counts, Error *error)
{
    const Tree *tree = (const Tree *)world;
    Survey survey = {.forest = tree->forest};
    bool done = plates_list(tree->forest, tree->root.square, tree->root.level, &survey.list, error);
    if (done && survey.list.count) {
        survey.facts = calloc(survey.list.count, sizeof *survey.facts);
        done = survey.facts || fail_memory(error);
    }
    if (survey.facts) {
        int64_t half = INT64_C(1) << (tree->root.level - 1);
        count_cells(&survey, world->spec.rule->states, counts);
        counts->bounds = area_move(find_bounds(&survey), grid_origin_x(world->spec.grid) - half,
                                   grid_origin_y(world->spec.grid) - half);
    }
    free(survey.facts);
    interner_free(&survey.list);
    return done;
}
