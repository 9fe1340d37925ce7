#include "core/world/tree/tree_engine.h"

#include "core/base/basics.h"
#include "core/world/tree/hashlife.h"
#include "core/world/tree/plates.h"
#include "core/world/tree/tree.h"
#include "core/world/tree/tree_count.h"

#include <stdlib.h>

static bool can_play(WorldSpec spec, Error *error)
{
    if (!grid_is_unbounded(spec.grid))
        return fail(error, "HashLife works only on the unbounded plane, and this grid is %s",
                    grid_describe(spec.grid).text);
    return spec.is_draft || traits_allow_hashing(&spec.rule->traits) ||
           fail(error, "HashLife cannot play %s; leave out --engine", spec.rule->name);
}

static void hold_root(Tree *tree)
{
    tree->pin = (Pin){.squares = &tree->root.square, .count = 1};
    forest_pin(tree->forest, &tree->pin);
}

/* A draft is never stepped, and large leaves hold its cells in the least room. */
static const LeafKind *leaves_for(WorldSpec spec)
{
    const Rule *rule = spec.rule;
    if (!spec.is_draft && (rule->cellwise || !rule->traits.is_plain))
        return &cell_leaves;
    return !spec.is_draft && rule->circuit ? &circuit_leaves : &kernel_leaves;
}

static bool create(World *world, Error *error)
{
    Tree *tree = tree_of(world);
    tree->root.level = MIN_ROOT_LEVEL;
    tree->forest = forest_new(leaves_for(world->spec), world->spec.rule->planes,
                              &world->spec.resources->budget, error);
    if (tree->forest)
        hold_root(tree);
    return tree->forest != NULL;
}

static bool copy(World *world, World *original, Error *error)
{
    (void)error;
    Tree *tree = tree_of(world);
    *tree = *tree_of(original);
    tree->forest->references++;
    hold_root(tree);
    return true;
}

static void destroy(World *world)
{
    Tree *tree = tree_of(world);
    if (tree->forest)
        forest_unpin(tree->forest, &tree->pin);
    forest_release(tree->forest);
}

/* A copy holds on to squares in the forest that it shares, of which nobody keeps count. */
static size_t footprint(const World *world)
{
    return world->spec.resources->budget.limit / 256 + 1;
}

/* A square and where it lies. */
typedef struct {
    Square square;
    int level;
    int64_t x, y;
} Place;

static Place place_of_root(const Tree *tree)
{
    int64_t half = (int64_t)low_bits(tree->root.level - 1) + 1;
    Grid plane = tree->world.spec.grid;
    return (Place){tree->root.square, tree->root.level, grid_origin_x(plane) - half,
                   grid_origin_y(plane) - half};
}

static Place place_of_quarter(const Forest *forest, Place place, int i)
{
    int64_t half = (int64_t)low_bits(place.level - 1) + 1;
    return (Place){forest_node(forest, place.square)->child[i], place.level - 1,
                   place.x + (i & 1 ? half : 0), place.y + (i & 2 ? half : 0)};
}

static Area area_of(Place place)
{
    int64_t last = (int64_t)low_bits(place.level);
    return (Area){place.x, place.y, place.x + last, place.y + last};
}

/* The state of one of the live cells in a square that has some. */
static uint8_t some_state(const Forest *forest, Square square)
{
    if (forest->planes == 1)
        return 1;
    while (!(square & LEAF_FLAG)) {
        const Square *child = forest_node(forest, square)->child;
        while (*child == EMPTY_SQUARE)
            child++;
        square = *child;
    }
    Plate plate;
    plates_read(forest, square, &plate);
    int i = 0;
    while (!plate.rows[i % forest->planes][i / forest->planes])
        i++;
    int y = i / forest->planes, x = __builtin_ctz(plate.rows[i % forest->planes][y]);
    unsigned state = 0;
    for (int p = 0; p < forest->planes; p++)
        state |= (plate.rows[p][y] >> x & 1) << p;
    return (uint8_t)state;
}

static bool visit_place(const Forest *forest, Place place, const Visit *visit)
{
    if (place.square == EMPTY_SQUARE || area_is_empty(area_intersect(area_of(place), visit->area)))
        return true;
    Patch patch = {.x = place.x, .y = place.y, .planes = forest->planes};
    if (place.level <= visit->coarse_level) {
        patch.state = some_state(forest, place.square);
        return visit->found(visit->context, &patch);
    }
    if (place.level == BLOCK_LEVEL && visit->coarse_level < PLATE_LEVEL) {
        Block block;
        plates_read_block(forest, place.square, block.words);
        patch.cells = block.words;
        return visit->found(visit->context, &patch);
    }
    for (int i = 0; i < 4; i++)
        if (!visit_place(forest, place_of_quarter(forest, place, i), visit))
            return false;
    return true;
}

/* The root straddles the origin, so unlike its quarters it is no aligned square. */
static bool visit_tree(const World *world, const Visit *visit)
{
    const Tree *tree = (const Tree *)world;
    for (int i = 0; i < 4; i++)
        if (!visit_place(tree->forest, place_of_quarter(tree->forest, place_of_root(tree), i),
                         visit))
            return false;
    return true;
}

static Square with_patch(Forest *forest, Place place, const Patch *patch, const Plane *mask)
{
    if (!area_contains(area_of(place), patch->x, patch->y))
        return place.square;
    if (place.level == BLOCK_LEVEL) {
        Block block;
        plates_read_block(forest, place.square, block.words);
        engine_merge(block.words, patch, mask);
        return plates_make_block(forest, block.words);
    }
    Square quarters[4];
    for (int i = 0; i < 4; i++)
        quarters[i] = with_patch(forest, place_of_quarter(forest, place, i), patch, mask);
    return forest_join(forest, quarters);
}

static bool put(World *world, const Patch *patch, const Plane *mask, Error *error)
{
    Tree *tree = tree_of(world);
    if (!forest_make_room(tree->forest, error))
        return false;
    while (!area_contains(area_of(place_of_root(tree)), patch->x, patch->y))
        tree->root = tree_widen(tree->forest, tree->root);
    Square square = with_patch(tree->forest, place_of_root(tree), patch, mask);
    world->edits += square != tree->root.square;
    tree->root.square = square;
    return true;
}

static Square restated_plate(Tree *target, const Tree *source, Square square)
{
    const Rule *rule = target->world.spec.rule;
    int planes = engine_planes_kept(&source->world, &target->world);
    Plate plate;
    Block given, restated;
    plates_read(source->forest, square, &plate);
    memset(&given, 0, (size_t)planes * PLANE_BYTES);
    plate_paste(&plate, given.words, planes, 0, 0);
    block_restate(given.words, planes, rule->states, rule->traits.has_traces, restated.words);
    plate_cut(&plate, restated.words, rule->planes, 0, 0);
    return plates_make(target->forest, &plate);
}

/* `twins` has, for each listed square of the source, the same square in the target. */
static bool transplant_all(Tree *target, const Tree *source, const Interner *list, Square *twins,
                           Error *error)
{
    for (size_t i = 0; i < list->count; i++) {
        if (!forest_grow(target->forest, error))
            return false;
        Square square = list->keys[i].part[0], quarters[4];
        int level = (int)list->keys[i].part[1];
        for (int q = 0; level > PLATE_LEVEL && q < 4; q++) {
            Square child = forest_node(source->forest, square)->child[q];
            quarters[q] = child ? twins[plates_listed(list, child, level - 1)] : EMPTY_SQUARE;
        }
        twins[i] = level > PLATE_LEVEL ? forest_join(target->forest, quarters)
                                       : restated_plate(target, source, square);
        target->root = (Root){twins[i], level};
    }
    return true;
}

static bool transplant(World *target, const World *source, Error *error)
{
    const Tree *from = (const Tree *)source;
    Interner list = {0};
    bool done = plates_list(from->forest, from->root.square, from->root.level, &list, error);
    Square *twins = calloc(list.count + 1, sizeof *twins);
    done = done && (twins || fail_memory(error)) &&
           transplant_all(tree_of(target), from, &list, twins, error);
    free(twins);
    interner_free(&list);
    return done;
}

const EngineCalls tree_engine = {
    .size = sizeof(Tree),
    .is_compact = true,
    .has_cache = true,
    .can_play = can_play,
    .create = create,
    .copy = copy,
    .destroy = destroy,
    .advance = hashlife_advance,
    .counts = tree_count,
    .visit = visit_tree,
    .footprint = footprint,
    .put = put,
    .transplant = transplant,
};
