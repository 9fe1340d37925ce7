#include "core/world/quadtree.h"

#include "core/world/engines.h"
#include "core/world/tree/tree.h"

#include <stdlib.h>

static WorldSpec draft_spec(WorldSpec spec)
{
    return (WorldSpec){spec.resources, spec.rule, .engine = ENGINE_HASHLIFE, .is_draft = true};
}

World *quadtree_new(WorldSpec spec, int64_t generation, Error *error)
{
    spec.grid = (Grid){0};
    spec.is_compact = true;
    bool is_as_wished = spec.engine == ENGINE_HASHLIFE || engine_can_be_compact(spec);
    return world_new(is_as_wished ? spec : draft_spec(spec), generation, error);
}

bool quadtree_add_leaf(World *world, const Leaf *leaf, Square *square, Error *error)
{
    Forest *forest = tree_of(world)->forest;
    if (!forest_grow(forest, error))
        return false;
    *square = forest_leaf(forest, leaf->rows);
    return true;
}

bool quadtree_add_node(World *world, const Square quarters[4], Square *square, Error *error)
{
    Forest *forest = tree_of(world)->forest;
    if (!forest_grow(forest, error))
        return false;
    *square = forest_join(forest, quarters);
    return true;
}

/* The block that has a leaf in its middle. */
static Square block_around(Forest *forest, Square leaf)
{
    const uint32_t *rows = forest_rows(forest, leaf);
    Block block = {{0}};
    for (int p = 0; p < forest->planes; p++)
        for (int y = 0; y < LEAF_SIDE; y++)
            block.words[p * PLANE_WORDS + block_row(LEAF_SIDE / 2 + y)] =
                (uint64_t)rows[p * LEAF_SIDE + leaf_row(y)] << LEAF_SIDE / 2;
    return forest_from_block(forest, block.words);
}

bool quadtree_set_root(World *world, Square square, int level, Error *error)
{
    Tree *tree = tree_of(world);
    if (!forest_grow(tree->forest, error))
        return false;
    tree->root = level == LEAF_LEVEL ? (Root){block_around(tree->forest, square), BLOCK_LEVEL}
                                     : (Root){square, level};
    if (tree->root.level < MIN_ROOT_LEVEL)
        tree->root = tree_widen(tree->forest, tree->root);
    return true;
}

/* `numbers` has one for each of the listed squares before this one. */
static SquareView view_of(const Forest *forest, const Interner *list, size_t index,
                          const uint32_t *numbers)
{
    Square square = list->keys[index].part[0];
    SquareView view = {.level = (int)list->keys[index].part[1]};
    if (view.level == LEAF_LEVEL)
        view.rows = forest_rows(forest, square);
    for (int q = 0; !view.rows && q < 4; q++) {
        Square child = forest_node(forest, square)->child[q];
        view.quarters[q] = child ? numbers[forest_listed(list, child, view.level - 1)] : 0;
    }
    return view;
}

static bool walk_tree(const Tree *tree, SquareNumberer *number, void *context, Task *task)
{
    Interner list = {0};
    bool done = forest_list(tree->forest, tree->root.square, tree->root.level, &list, &task->error);
    uint32_t *numbers = calloc(list.count + 1, sizeof *numbers);
    done = done && (numbers || fail_memory(&task->error));
    for (size_t i = 0; done && i < list.count; i++) {
        SquareView view = view_of(tree->forest, &list, i, numbers);
        numbers[i] = number(context, &view);
        done = i % 1024 || task_poll(task, (double)i / (double)list.count);
    }
    free(numbers);
    interner_free(&list);
    return done;
}

bool quadtree_walk(World *world, SquareNumberer *number, void *context, Task *task)
{
    if (world_is_compact(world))
        return walk_tree(tree_of(world), number, context, task);
    World *tree = world_convert(world, draft_spec(world_spec(world)), task);
    bool done = tree && walk_tree(tree_of(tree), number, context, task);
    world_free(tree);
    return done;
}
