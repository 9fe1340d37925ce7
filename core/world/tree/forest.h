/* Squares of cells as quadtrees in which each distinct square is stored once.
 *
 * A square is a leaf, or else a node of four quarters. Copies of a world share a forest. */
#pragma once

#include "core/world/budget.h"
#include "core/world/tree/leaves.h"

#define LEAF_FLAG UINT32_C(0x80000000)

typedef struct {
    Square child[4];
    Square future;       /* the middle square, some generations on */
    uint8_t future_kind; /* which says how many; 0 if there is none */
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
    const LeafKind *leaf_kind;
    int planes;
    int references;
    Budget *budget;
    BudgetPurpose purpose; /* for which it grows */
    Pin *pins;
} Forest;

Forest *forest_new(const LeafKind *leaf_kind, int planes, Budget *budget, Error *error);
void forest_release(Forest *forest);

void forest_pin(Forest *forest, Pin *pin);
void forest_unpin(Forest *forest, const Pin *pin);

/* Making a square cannot fail, because room is secured beforehand for this many of each kind:
 * enough for a block, and a few at each level of the deepest tree. */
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

static inline const void *forest_leaf_bytes(const Forest *forest, Square leaf)
{
    return forest->leaves.items + (leaf & ~LEAF_FLAG) * forest->leaves.item_size;
}

Square forest_leaf(Forest *forest, const Leaf *leaf);
Square forest_join(Forest *forest, const Square quarters[4]);

enum { MAX_JOINS = 80 };

/* Joins so many sets of quarters at most, waiting for memory once rather than for each. */
void forest_join_all(Forest *forest, int count, Square quarters[][4], Square *joined);
