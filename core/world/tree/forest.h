/* Squares of cells as quadtrees in which each distinct square is stored once.
 *
 * The smallest node is exactly one block, so that a rule's kernel can step it. Copies of a world
 * share a forest. */
#pragma once

#include "core/base/interner.h"
#include "core/world/budget.h"
#include "core/world/square.h"

#define LEAF_FLAG UINT32_C(0x80000000)

typedef struct {
    Square child[4];
    Square future; /* the middle square, 2^(future_step - 1) generations on */
    uint8_t future_step;
} Node;

/* Items of one size, found by their content. Item 0 is all zeroes. */
typedef struct {
    char *items;
    size_t item_size;
    uint32_t count, capacity; /* ever used, and allocated */
    uint32_t live;
    uint32_t first_free; /* a free item starts with the number of the next */
    uint32_t *slots;     /* an item's number, under as many bits of its hash as there is room for */
    uint32_t slot_mask;
} Store;

/* Squares that the collector must keep, with all that they lead to. */
typedef struct Pin {
    const Square *squares;
    int count;
    struct Pin *next;
} Pin;

typedef struct {
    Store nodes, leaves;
    int planes;
    int references;
    Budget *budget;
    BudgetPurpose purpose; /* for which it grows */
    Pin *pins;
} Forest;

Forest *forest_new(int planes, Budget *budget, Error *error);
void forest_release(Forest *forest);

void forest_pin(Forest *forest, Pin *pin);
void forest_unpin(Forest *forest, const Pin *pin);

/* Making a square cannot fail, because room is secured beforehand for this many of each kind:
 * enough for a few at each level of the deepest tree. */
enum { FOREST_HEADROOM = 1024 };

static inline bool forest_has_room(const Forest *forest)
{
    return forest->nodes.capacity - forest->nodes.live >= FOREST_HEADROOM &&
           forest->leaves.capacity - forest->leaves.live >= FOREST_HEADROOM;
}

/* Secures that room by growing. Nodes and leaves may move in memory. */
bool forest_grow(Forest *forest, Error *error);

/* The same, but at the end of the budget it frees the squares that no pin leads to. */
bool forest_make_room(Forest *forest, Error *error);

static inline Node *forest_node(const Forest *forest, Square square)
{
    return (Node *)(void *)forest->nodes.items + square;
}

static inline const uint32_t *forest_rows(const Forest *forest, Square leaf)
{
    return (uint32_t *)(void *)(forest->leaves.items +
                                (leaf & ~LEAF_FLAG) * forest->leaves.item_size);
}

Square forest_leaf(Forest *forest, const uint32_t *rows);
Square forest_join(Forest *forest, const Square quarters[4]);

/* Joins `count` sets of quarters, up to nine, waiting for memory once rather than for each. */
void forest_join_all(Forest *forest, int count, Square quarters[][4], Square *joined);

/* Between four leaves and the block that they make. */
void forest_read_block(const Forest *forest, const Square leaves[4], uint64_t *block);
Square forest_from_block(Forest *forest, const uint64_t *block);
Square forest_block_middle(Forest *forest, const uint64_t *block);

/* Numbers the distinct squares under `root` that are not empty, each after its children. A key is
 * the square and then its level. */
bool forest_list(const Forest *forest, Square root, int level, Interner *list, Error *error);

/* The number that forest_list gave a square. */
static inline size_t forest_listed(const Interner *list, Square square, int level)
{
    return (size_t)interner_find(list, (Key){{square, (uint32_t)level}});
}
