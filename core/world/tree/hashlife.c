#include "core/world/tree/hashlife.h"

#include "core/base/basics.h"
#include "core/world/tree/tree.h"

enum { WORK_A_POLL = 2048 };

/* One advance by 2^step generations. */
typedef struct {
    Forest *forest;
    const Rule *rule;
    int step;
    Task *task;
    double progress;
    unsigned work;
    bool failed;
} Leap;

/* Steps a block with nothing known around it. What is wrong creeps in from its edge by one cell a
 * generation, so after 16 the middle leaf is still right. */
static Square block_future(Leap *leap, const Square leaves[4], int step)
{
    Block blocks[2];
    const uint64_t *around[9];
    for (int i = 0; i < 9; i++)
        around[i] = empty_block.words;
    forest_read_block(leap->forest, leaves, blocks[0].words);
    for (int i = 0; i < 1 << step; i++) {
        around[4] = blocks[i & 1].words;
        rule_step(leap->rule, around, blocks[~i & 1].words);
    }
    leap->work += 1U << step >> 1;
    return forest_block_middle(leap->forest, blocks[step == 0].words);
}

/* The square in the middle of four of `level`, of the same size as each. */
static Square middle_of(Forest *forest, const Square four[4], int level)
{
    if (level == LEAF_LEVEL) {
        Block block;
        forest_read_block(forest, four, block.words);
        return forest_block_middle(forest, block.words);
    }
    Square inner[4];
    for (int i = 0; i < 4; i++)
        inner[i] = forest_node(forest, four[i])->child[3 - i];
    return forest_join(forest, inner);
}

/* The 2 x 2 part of a grid of squares, `side` wide, whose corner is at `first`. */
static void two_by_two(const Square *first, int side, Square out[4])
{
    out[NW] = first[0];
    out[NE] = first[1];
    out[SW] = first[side];
    out[SE] = first[side + 1];
}

/* The nine squares of half the side that overlap by halves to cover a node. */
static void split_in_nine(Forest *forest, Square square, Square nine[9])
{
    static const int between[5] = {1, 3, 4, 5, 7};
    Square sixteen[16], quarters[5][4], joined[5];
    for (int i = 0; i < 4; i++) {
        Square quarter = forest_node(forest, square)->child[i];
        nine[(i & 1) * 2 + (i & 2) * 3] = quarter;
        for (int j = 0; j < 4; j++)
            sixteen[(i & 1) * 2 + (i & 2) * 4 + (j & 1) + (j & 2) * 2] =
                forest_node(forest, quarter)->child[j];
    }
    for (int i = 0; i < 5; i++)
        two_by_two(&sixteen[between[i] / 3 * 4 + between[i] % 3], 4, quarters[i]);
    forest_join_all(forest, 5, quarters, joined);
    for (int i = 0; i < 5; i++)
        nine[between[i]] = joined[i];
}

static Square work_out(Leap *leap, Square square, int level);

/* The middle of a square, as far on as the leap goes or the square's size allows. */
static inline Square future_of(Leap *leap, Square square, int level)
{
    const Node *node = forest_node(leap->forest, square);
    if (square == EMPTY_SQUARE || node->future_step == 1 + MIN(leap->step, level - 2))
        return node->future;
    return work_out(leap, square, level);
}

/* Nine futures get half way. Four more from those go the other half, unless the leap is shorter
 * than the square allows: then the nine have gone all of it. */
static Square node_future(Leap *leap, Square square, int level)
{
    Forest *forest = leap->forest;
    Square held[9 + 9 + 4 + 4] = {0}, quarters[4][4];
    Square *nine = held, *halfway = held + 9, *four = held + 18, *futures = held + 22;
    Pin pin = {held, LENGTH(held), forest->pins};
    forest->pins = &pin;

    split_in_nine(forest, square, nine);
    for (int i = 0; i < 9; i++)
        halfway[i] = future_of(leap, nine[i], level - 1);
    for (int i = 0; i < 4; i++)
        two_by_two(&halfway[i / 2 * 3 + i % 2], 3, quarters[i]);
    if (!leap->failed && leap->step >= level - 2) {
        forest_join_all(forest, 4, quarters, four);
        for (int i = 0; i < 4; i++)
            futures[i] = future_of(leap, four[i], level - 1);
    } else if (!leap->failed) {
        for (int i = 0; i < 4; i++)
            futures[i] = middle_of(forest, quarters[i], level - 2);
    }
    forest_unpin(forest, &pin);
    return leap->failed ? EMPTY_SQUARE : forest_join(forest, futures);
}

static bool may_go_on(Leap *leap)
{
    if (!leap->failed && ++leap->work >= WORK_A_POLL) {
        leap->work = 0;
        leap->failed = !task_poll(leap->task, leap->progress);
    }
    if (!leap->failed && !forest_has_room(leap->forest))
        leap->failed = !forest_make_room(leap->forest, &leap->task->error);
    return !leap->failed;
}

static Square work_out(Leap *leap, Square square, int level)
{
    if (!may_go_on(leap))
        return EMPTY_SQUARE;
    int step = MIN(leap->step, level - 2);
    Square future = level == BLOCK_LEVEL
                        ? block_future(leap, forest_node(leap->forest, square)->child, step)
                        : node_future(leap, square, level);
    if (!leap->failed) {
        Node *node = forest_node(leap->forest, square);
        node->future = future;
        node->future_step = (uint8_t)(1 + step);
    }
    return future;
}

static bool take_leap(Tree *tree, Leap *leap)
{
    Forest *forest = tree->forest;
    if (!forest_make_room(forest, &leap->task->error))
        return false;
    /* The future is only the middle square, and life must not be able to get out of that. */
    Root root = tree->root;
    while (root.level < leap->step + 2 || !tree_has_margin(forest, root))
        root = tree_widen(forest, root);
    root = tree_widen(forest, root);

    Pin pin = {.squares = &root.square, .count = 1};
    forest_pin(forest, &pin);
    Root future = {future_of(leap, root.square, root.level), root.level - 1};
    forest_unpin(forest, &pin);
    if (leap->failed)
        return false;
    future = tree_trim(forest, future);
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
    bool done = true;
    tree->forest->purpose = FOR_GROWTH;
    for (int64_t left = generations; done && left; left &= left - 1) {
        leap.step = __builtin_ctzll((uint64_t)left);
        leap.progress = left == generations ? PROGRESS_UNKNOWN
                                            : (double)(generations - left) / (double)generations;
        done = take_leap(tree, &leap);
    }
    tree->forest->purpose = FOR_ANYTHING;
    return done;
}
