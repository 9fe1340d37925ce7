#include "core/world/quadtree.h"

#include "core/world/block_tree.h"
#include "core/world/engines.h"
#include "core/world/tree/plates.h"
#include "core/world/tree/tree.h"

#include <stdlib.h>

static WorldSpec draft_spec(WorldSpec spec, Engine engine)
{
    return (WorldSpec){spec.resources, spec.rule, .engine = engine, .is_draft = true};
}

World *quadtree_new(WorldSpec spec, int64_t generation, Error *error)
{
    spec.grid = (Grid){0};
    spec.is_compact = true;
    bool is_as_wished = spec.engine == ENGINE_HASHLIFE || engine_can_be_compact(spec);
    return world_new(is_as_wished ? spec : draft_spec(spec, ENGINE_HASHLIFE), generation, error);
}

bool quadtree_add_plate(World *world, const Plate *plate, Square *square, Error *error)
{
    Forest *forest = tree_of(world)->forest;
    if (!forest_grow(forest, error))
        return false;
    *square = plates_make(forest, plate);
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

/* The block that has a plate in its middle. */
static Square block_around(Forest *forest, Square square)
{
    Plate plate;
    Block block = {{0}};
    plates_read(forest, square, &plate);
    plate_paste(&plate, block.words, forest->planes, PLATE_SIDE / 2, PLATE_SIDE / 2);
    return plates_make_block(forest, block.words);
}

bool quadtree_set_root(World *world, Square square, int level, Error *error)
{
    Tree *tree = tree_of(world);
    if (!forest_grow(tree->forest, error))
        return false;
    tree->root = level == PLATE_LEVEL ? (Root){block_around(tree->forest, square), BLOCK_LEVEL}
                                      : (Root){square, level};
    if (tree->root.level < MIN_ROOT_LEVEL)
        tree->root = tree_widen(tree->forest, tree->root);
    return true;
}

/* `numbers` has one for each of the listed squares before this one. */
static SquareView view_of(const Forest *forest, const Interner *list, size_t index,
                          const uint32_t *numbers, Plate *room)
{
    Square square = list->keys[index].part[0];
    SquareView view = {.level = (int)list->keys[index].part[1]};
    if (view.level == PLATE_LEVEL) {
        plates_read(forest, square, room);
        view.plate = room;
    }
    for (int q = 0; !view.plate && q < 4; q++) {
        Square child = forest_node(forest, square)->child[q];
        view.quarters[q] = child ? numbers[plates_listed(list, child, view.level - 1)] : 0;
    }
    return view;
}

static bool walk_tree(const Tree *tree, SquareNumberer *number, void *context, Task *task)
{
    Interner list = {0};
    bool done = plates_list(tree->forest, tree->root.square, tree->root.level, &list, &task->error);
    uint32_t *numbers = calloc(list.count + 1, sizeof *numbers);
    done = done && (numbers || fail_memory(&task->error));
    for (size_t i = 0; done && i < list.count; i++) {
        Plate plate;
        SquareView view = view_of(tree->forest, &list, i, numbers, &plate);
        numbers[i] = number(context, &view);
        done = i % 1024 || task_poll(task, (double)i / (double)list.count);
    }
    free(numbers);
    interner_free(&list);
    return done;
}

bool quadtree_walk(World *world, SquareNumberer *number, void *context, Task *task)
{
    WorldSpec spec = world_spec(world);
    if (world_is_compact(world))
        return walk_tree(tree_of(world), number, context, task);
    if (grid_is_unbounded(spec.grid))
        return block_tree_walk(world, number, context, task);
    World *plane = world_convert(world, draft_spec(spec, ENGINE_TILES), task);
    bool done = plane && block_tree_walk(plane, number, context, task);
    world_free(plane);
    return done;
}
