#include "tree.h"

#include <stdlib.h>

static int *node_at(const Tree *tree, int index)
{
    return tree->nodes + (size_t)index * (size_t)(1 + tree->states);
}

static bool read_setting(Tree *tree, Cursor *cursor, int *claimed_nodes)
{
    Word key = cursor_take_word(cursor, "=");
    int *value = word_is(key, "num_states") ? &tree->states
                 : word_is(key, "num_neighbors") || word_is(key, "num_neighbours")
                     ? &tree->neighbours
                 : word_is(key, "num_nodes") ? claimed_nodes
                                             : NULL;
    return (value && !tree->nodes && cursor_take(cursor, "=") &&
            cursor_take_number(cursor, value)) ||
           cursor_fail(cursor, "a tree has num_states=, num_neighbors= and num_nodes=, and then a "
                               "node on each line");
}

static bool make_room(Tree *tree, Cursor *cursor)
{
    if (tree->states < 2 || tree->states > 256 || (tree->neighbours != 4 && tree->neighbours != 8))
        return cursor_fail(cursor, "num_states must be from 2 to 256, and num_neighbors 4 or 8");
    size_t count = (size_t)tree->node_count;
    if (count & (count - 1)) /* the room doubles at each power of two */
        return true;
    int *nodes = realloc(tree->nodes, (2 * count + 1) * (size_t)(1 + tree->states) * sizeof *nodes);
    tree->nodes = nodes ? nodes : tree->nodes;
    return nodes || cursor_fail(cursor, "the system is out of memory");
}

static bool read_node(Tree *tree, Cursor *cursor, int level)
{
    if (!make_room(tree, cursor))
        return false;
    int *node = node_at(tree, tree->node_count);
    node[0] = level;
    for (int *child = node + 1; child <= node + tree->states; child++) {
        if (!cursor_take_number(cursor, child))
            return cursor_fail(cursor, "a node is its level and then %d numbers", tree->states);
        if (level == 1 && *child >= tree->states)
            return cursor_fail(cursor, "there is no state %d", *child);
        if (level != 1 && (*child >= tree->node_count || *node_at(tree, *child) != level - 1))
            return cursor_fail(cursor, "node %d is not an earlier node of level %d", *child,
                               level - 1);
    }
    tree->node_count++;
    return cursor_at_end(cursor) ||
           cursor_fail(cursor, "a node is its level and then %d numbers", tree->states);
}

bool tree_read(Tree *tree, Cursor *cursor)
{
    int claimed_nodes = 0;
    for (int level; cursor_next_line(cursor);)
        if (!(cursor_take_number(cursor, &level) ? read_node(tree, cursor, level)
                                                 : read_setting(tree, cursor, &claimed_nodes)))
            return false;
    if (!tree->node_count || tree->node_count != claimed_nodes)
        return cursor_fail(cursor, "the tree has %d nodes, but num_nodes is %d", tree->node_count,
                           claimed_nodes);
    return *node_at(tree, tree->node_count - 1) == tree->neighbours + 1 ||
           cursor_fail(cursor, "the last node must have level %d", tree->neighbours + 1);
}

uint8_t tree_next(const uint8_t cells[9], const void *data)
{
    static const int order[9] = {0, 2, 6, 8, 1, 3, 5, 7, 4}; /* four neighbours skip the corners */
    const Tree *tree = data;
    int node = tree->node_count - 1;
    for (int i = 8 - tree->neighbours; i < 9; i++)
        node = node_at(tree, node)[1 + cells[order[i]]];
    return (uint8_t)node;
}
