/* HashLife spends its time waiting for memory, so the squares of a level are worked out several at
 * a time: each stage asks for all that it will need before it reads any of it. */
#include "core/world/tree/hashlife.h"

#include "core/base/basics.h"
#include "core/world/tree/tree.h"

enum { BATCH = MAX_JOINS / 5, WORK_A_POLL = 1024 };

/* One advance by 2^step generations. */
typedef struct {
    Forest *forest;
    const Rule *rule;
    int step;
    int lag;    /* a square of level n has a future of at most 2^(n - lag) generations */
    int parity; /* of the generation that the squares in hand are in, if that matters to the rule */
    Task *task;
    double progress;
    int work;
    bool failed;
} Leap;

static int step_at(const Leap *leap, int level)
{
    return MIN(leap->step, level - leap->lag);
}

static uint8_t future_kind_at(const Leap *leap, int level)
{
    return (uint8_t)(1 + 2 * step_at(leap, level) + leap->parity);
}

/* Comes before each batch of new squares. It may free those that are not pinned. */
static bool may_go_on(Leap *leap)
{
    if (!leap->failed && leap->work >= WORK_A_POLL) {
        leap->work = 0;
        leap->failed = !task_poll(leap->task, leap->progress);
    }
    if (!leap->failed && !forest_has_room(leap->forest))
        leap->failed = !forest_make_room(leap->forest, &leap->task->error);
    return !leap->failed;
}

static Square advance_leaves(const Leap *leap, const Square leaves[4], int generations)
{
    const void *four[4];
    for (int i = 0; i < 4; i++)
        four[i] = forest_leaf_bytes(leap->forest, leaves[i]);
    Leaf middle;
    leap->forest->leaf_kind->advance(leap->rule, four, generations, leap->parity, &middle);
    return forest_leaf(leap->forest, &middle);
}

/* The 2 x 2 part of a grid of squares, `side` wide, whose corner is at `first`. */
LIFE_INLINE void two_by_two(const Square *first, int side, Square out[4])
{
    memcpy(&out[NW], first, 2 * sizeof *first);
    memcpy(&out[SW], first + side, 2 * sizeof *first);
}

/* For each node, the nine squares of half the side that overlap by halves to cover it. */
static void split_in_nine(Forest *forest, const Square *squares, int count, Square nines[][9])
{
    static const int between[5] = {1, 3, 4, 5, 7};
    Square quarters[BATCH][5][4], joined[BATCH][5];
    for (int k = 0; k < count; k++) {
        const Square *child = forest_node(forest, squares[k])->child;
        const Square *nw = forest_node(forest, child[NW])->child;
        const Square *ne = forest_node(forest, child[NE])->child;
        const Square *sw = forest_node(forest, child[SW])->child;
        const Square *se = forest_node(forest, child[SE])->child;
        const Square five[5][4] = {{nw[NE], ne[NW], nw[SE], ne[SW]},
                                   {nw[SW], nw[SE], sw[NW], sw[NE]},
                                   {nw[SE], ne[SW], sw[NE], se[NW]},
                                   {ne[SW], ne[SE], se[NW], se[NE]},
                                   {sw[NE], se[NW], sw[SE], se[SW]}};
        memcpy(quarters[k], five, sizeof five);
        for (int i = 0; i < 4; i++)
            nines[k][(i & 1) * 2 + (i & 2) * 3] = child[i];
    }
    forest_join_all(forest, 5 * count, quarters[0], joined[0]);
    for (int k = 0; k < count; k++)
        for (int i = 0; i < 5; i++)
            nines[k][between[i]] = joined[k][i];
}

/* For each set of four squares of `level`, the square of the same size in their middle. */
static void find_middles(const Leap *leap, int count, Square sets[][4], int level, Square *middles)
{
    Forest *forest = leap->forest;
    if (level == forest->leaf_kind->level) {
        for (int k = 0; k < count; k++)
            middles[k] = advance_leaves(leap, sets[k], 0);
        return;
    }
    for (int k = 0; k < count; k++)
        for (int i = 0; i < 4; i++)
            sets[k][i] = forest_node(forest, sets[k][i])->child[3 - i];
    forest_join_all(forest, count, sets, middles);
}

static void advance_all(Leap *leap, Square *squares, int count, int level);

/* Nine futures get half way. Four more from those go the other half, unless the leap is shorter
 * than the square allows: then the nine have gone all of it. */
static void work_out_nodes(Leap *leap, const Square *squares, int count, int level, Square *futures)
{
    Forest *forest = leap->forest;
    Square nines[BATCH][9], sets[BATCH * 4][4], fours[BATCH][4];
    split_in_nine(forest, squares, count, nines);
    advance_all(leap, nines[0], 9 * count, level - 1);
    if (leap->failed)
        return;
    for (int k = 0; k < count; k++)
        for (int i = 0; i < 4; i++)
            two_by_two(&nines[k][i / 2 * 3 + i % 2], 3, sets[4 * k + i]);
    if (leap->step >= level - leap->lag) {
        int turns = leap->rule->traits.period > 1 && step_at(leap, level - 1) == 0;
        forest_join_all(forest, 4 * count, sets, fours[0]);
        leap->parity ^= turns;
        advance_all(leap, fours[0], 4 * count, level - 1);
        leap->parity ^= turns;
    } else {
        find_middles(leap, 4 * count, sets, level - 2, fours[0]);
    }
    if (!leap->failed)
        forest_join_all(forest, count, fours, futures);
}

/* Gives a future to each of some nodes, which must be pinned. */
static void work_out(Leap *leap, const Square *squares, int count, int level)
{
    Forest *forest = leap->forest;
    Square futures[BATCH];
    leap->work += count;
    if (level > forest->leaf_kind->level + 1) {
        work_out_nodes(leap, squares, count, level, futures);
    } else {
        int generations = 1 << step_at(leap, level);
        for (int k = 0; k < count; k++)
            futures[k] = advance_leaves(leap, forest_node(forest, squares[k])->child, generations);
    }
    for (int k = 0; !leap->failed && k < count; k++) {
        Node *node = forest_node(forest, squares[k]);
        node->future = futures[k];
        node->future_kind = future_kind_at(leap, level);
    }
}

/* Replaces each node by its middle, as far on as the leap goes or its size allows. On success the
 * forest has room again. */
static void advance_all(Leap *leap, Square *squares, int count, int level)
{
    Forest *forest = leap->forest;
    const uint8_t kind = future_kind_at(leap, level);
    Square *unknown[9 * BATCH], **end = unknown;
    for (Square *square = squares; square < squares + count; square++) {
        const Node *node = forest_node(forest, *square);
        bool is_known = (node->future_kind == kind) | (*square == EMPTY_SQUARE);
        *square ^= (*square ^ node->future) & -(Square)is_known;
        *end = square;
        end += !is_known;
    }
    Pin pin = {squares, count, forest->pins};
    forest->pins = &pin;
    for (Square **first = unknown, **next = first; may_go_on(leap) && first < end;) {
        Square batch[BATCH];
        int size = 0;
        for (; next < end && size < BATCH; next++) {
            const Node *node = forest_node(forest, **next);
            if (node->future_kind == kind) { /* an earlier batch had it too */
                **next = node->future;
                *next = NULL;
                continue;
            }
            bool is_new = true;
            for (int k = 0; k < size; k++)
                is_new &= batch[k] != **next;
            batch[size] = **next;
            size += is_new;
        }
        work_out(leap, batch, size, level);
        for (; !leap->failed && first < next; first++)
            if (*first)
                **first = forest_node(forest, **first)->future;
    }
    forest->pins = pin.next;
}

static bool take_leap(Tree *tree, Leap *leap)
{
    Forest *forest = tree->forest;
    if (!forest_make_room(forest, &leap->task->error))
        return false;
    /* The future is only the middle square, and life must not be able to get out of that. */
    Root root = tree->root;
    while (root.level < leap->step + leap->lag || !tree_has_margin(forest, root))
        root = tree_widen(forest, root);
    root = tree_widen(forest, root);

    advance_all(leap, &root.square, 1, root.level);
    if (leap->failed)
        return false;
    Root future = tree_trim(forest, (Root){root.square, root.level - 1});
    if (future.level > MAX_ROOT_LEVEL) {
        engine_out_of_bounds(&leap->task->error);
        return false;
    }
    tree->root = future;
    tree->world.generation += INT64_C(1) << leap->step;
    return true;
}

bool hashlife_advance(World *world, int64_t generations, Task *task)
{
    Tree *tree = tree_of(world);
    Leap leap = {.forest = tree->forest, .rule = world->spec.rule, .task = task};
    const Traits *traits = &leap.rule->traits;
    leap.lag = traits->is_plain ? 2 : 3;
    bool done = true;
    tree->forest->purpose = FOR_GROWTH;
    for (int64_t left = generations; done && left; left &= left - 1) {
        leap.step = __builtin_ctzll((uint64_t)left);
        leap.parity = (int)modulo(world->generation, traits->period);
        leap.progress = left == generations ? PROGRESS_UNKNOWN
                                            : (double)(generations - left) / (double)generations;
        done = take_leap(tree, &leap);
    }
    tree->forest->purpose = FOR_ANYTHING;
    return done;
}
