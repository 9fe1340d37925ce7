#include "core/world/tree/forest.h"

#include "core/base/basics.h"
#include "core/os/system.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 4 * FOREST_HEADROOM, MAX_CAPACITY = 1 << 30 };

static uint64_t hash_quarters(const Square quarters[4])
{
    uint64_t north = quarters[NW] | (uint64_t)quarters[NE] << 32;
    uint64_t south = quarters[SW] | (uint64_t)quarters[SE] << 32;
    uint64_t hash = north * 0x9E3779B97F4A7C15 + south * 0xD6E8FEB86659FD93;
    return (hash ^ hash >> 32) * 0xBF58476D1CE4E5B9;
}

/* A leaf is a multiple of 16 bytes. The two halves are hashed side by side. */
LIFE_INLINE uint64_t hash_leaf(const char *bytes, size_t size)
{
    uint64_t lanes[2] = {0}, words[2];
    for (size_t i = 0; i < size; i += sizeof words) {
        memcpy(words, bytes + i, sizeof words);
        for (int k = 0; k < 2; k++)
            lanes[k] = (lanes[k] ^ words[k] ^ (lanes[k] + words[k]) >> 29) * 0x9E3779B97F4A7C15;
    }
    return scramble(lanes[0] * 8191 + lanes[1]);
}

static void *item_at(const Store *store, uint32_t number)
{
    return store->items + number * store->item_size;
}

static uint32_t home_slot(const Store *store, uint64_t hash)
{
    return (uint32_t)(hash >> 32) & store->slot_mask;
}

/* The number of the item that starts with `key`, which is added if it is new. */
LIFE_INLINE uint32_t intern(Store *store, const void *key, size_t key_size, size_t item_size,
                            uint64_t hash)
{
    uint32_t mask = store->slot_mask, tag = (uint32_t)hash & ~mask, i = home_slot(store, hash);
    for (uint32_t slot; (slot = store->slots[i]); i = (i + 1) & mask)
        if ((slot & ~mask) == tag &&
            memcmp(store->items + (slot & mask) * item_size, key, key_size) == 0)
            return slot & mask;

    uint32_t number = store->first_free ? store->first_free : store->count++;
    char *item = store->items + number * item_size;
    if (store->first_free)
        memcpy(&store->first_free, item, sizeof store->first_free);
    memcpy(item, key, key_size);
    memset(item + key_size, 0, item_size - key_size);
    store->live++;
    store->slots[i] = tag | number;
    return number;
}

Square forest_join(Forest *forest, const Square quarters[4])
{
    if (!(quarters[NW] | quarters[NE] | quarters[SW] | quarters[SE]))
        return EMPTY_SQUARE;
    return intern(&forest->nodes, quarters, 4 * sizeof(Square), sizeof(Node),
                  hash_quarters(quarters));
}

/* In a sparse pattern half of the sets are empty, and a branch on that could not be predicted. */
void forest_join_all(Forest *forest, int count, Square quarters[][4], Square *joined)
{
    Store *nodes = &forest->nodes;
    uint64_t hashes[MAX_JOINS + 1];
    int places[MAX_JOINS + 1], busy = 0;
    for (int i = 0; i < count; i++) {
        hashes[busy] = hash_quarters(quarters[i]);
        __builtin_prefetch(&nodes->slots[home_slot(nodes, hashes[busy])]);
        places[busy] = i;
        busy += (quarters[i][NW] | quarters[i][NE] | quarters[i][SW] | quarters[i][SE]) != 0;
        joined[i] = EMPTY_SQUARE;
    }
    for (int k = 0; k < busy; k++)
        __builtin_prefetch(
            forest_node(forest, nodes->slots[home_slot(nodes, hashes[k])] & nodes->slot_mask));
    for (int k = 0; k < busy; k++)
        joined[places[k]] =
            intern(nodes, quarters[places[k]], 4 * sizeof(Square), sizeof(Node), hashes[k]);
}

LIFE_INLINE Square leaf_of_size(Forest *forest, const Leaf *leaf, size_t size)
{
    if (memcmp(leaf, empty_block.words, size) == 0)
        return EMPTY_SQUARE;
    return LEAF_FLAG | intern(&forest->leaves, leaf, size, size, hash_leaf(leaf->bytes, size));
}

/* The smallest get copies of the code in which their size is a constant. */
Square forest_leaf(Forest *forest, const Leaf *leaf)
{
    size_t size = forest->leaves.item_size;
    return size == 16   ? leaf_of_size(forest, leaf, 16)
           : size == 32 ? leaf_of_size(forest, leaf, 32)
                        : leaf_of_size(forest, leaf, size);
}

static size_t slot_bytes(const Store *store)
{
    return store->slots ? ((size_t)store->slot_mask + 1) * sizeof *store->slots : 0;
}

static bool is_marked(const uint64_t *marks, uint32_t number)
{
    return marks[number / 64] >> number % 64 & 1;
}

/* Fills an empty table with the marked items, and chains the others as free. */
static void reindex(const Forest *forest, Store *store, const uint64_t *marks)
{
    enum { AHEAD = 16 }; /* slots are fetched this many items before they are written */
    uint64_t hashes[AHEAD];
    store->first_free = 0;
    store->live = 1;
    for (int64_t ahead = store->count - 1; ahead + AHEAD > 0; ahead--) {
        uint32_t number = (uint32_t)(ahead + AHEAD);
        if (number < store->count && is_marked(marks, number)) {
            uint64_t hash = hashes[number % AHEAD];
            uint32_t i = home_slot(store, hash);
            while (store->slots[i])
                i = (i + 1) & store->slot_mask;
            store->slots[i] = ((uint32_t)hash & ~store->slot_mask) | number;
            store->live++;
        } else if (number < store->count) {
            memcpy(item_at(store, number), &store->first_free, sizeof store->first_free);
            store->first_free = number;
        }
        if (ahead > 0) {
            const void *item = item_at(store, (uint32_t)ahead);
            uint64_t hash =
                store == &forest->nodes ? hash_quarters(item) : hash_leaf(item, store->item_size);
            hashes[ahead % AHEAD] = hash;
            __builtin_prefetch(&store->slots[home_slot(store, hash)], 1);
        }
    }
}

static uint64_t *new_marks(const Store *store)
{
    return calloc(store->count / 64 + 1, sizeof(uint64_t));
}

static bool grow_table(const Forest *forest, Store *store, size_t slot_count, Error *error)
{
    uint64_t *marks = new_marks(store);
    uint32_t *slots = marks ? system_pages_new(slot_count * sizeof *slots) : NULL;
    if (slots) {
        memset(marks, 0xFF, (store->count / 64 + 1) * sizeof *marks);
        for (uint32_t number = store->first_free; number;
             memcpy(&number, item_at(store, number), sizeof number))
            marks[number / 64] &= ~(UINT64_C(1) << number % 64);
        system_pages_free(store->slots, slot_bytes(store));
        store->slots = slots;
        store->slot_mask = (uint32_t)(slot_count - 1);
        reindex(forest, store, marks);
    }
    free(marks);
    return slots || fail_memory(error);
}

static size_t store_bytes(const Store *store)
{
    return store->capacity * store->item_size + slot_bytes(store);
}

/* Grows by a quarter at a time, so that little of the budget lies unused. */
static bool grow_store(Forest *forest, Store *store, Error *error)
{
    if (store->capacity - store->live >= FOREST_HEADROOM)
        return true;
    size_t capacity = MAX(store->capacity + store->capacity / 4, FIRST_CAPACITY);
    size_t slot_count = (size_t)1 << bit_length(capacity + capacity / 2);
    size_t bytes = capacity * store->item_size + slot_count * sizeof *store->slots;
    if (capacity > MAX_CAPACITY)
        return fail_memory(error);
    if (!budget_claim_for(forest->budget, forest->purpose, bytes - store_bytes(store), error))
        return false;

    char *items = NULL;
    if (slot_count * sizeof *store->slots == slot_bytes(store) ||
        grow_table(forest, store, slot_count, error))
        items = system_pages_grow(store->items, store->capacity * store->item_size,
                                  capacity * store->item_size);
    if (items) {
        store->items = items;
        store->capacity = (uint32_t)capacity;
    }
    budget_return(forest->budget, bytes - store_bytes(store));
    return items || fail_memory(error);
}

bool forest_grow(Forest *forest, Error *error)
{
    return grow_store(forest, &forest->nodes, error) && grow_store(forest, &forest->leaves, error);
}

typedef struct {
    Forest *forest;
    uint64_t *nodes, *leaves;
    bool keep_futures;
} Marking;

static void mark(const Marking *marking, Square square)
{
    uint64_t *marks = square & LEAF_FLAG ? marking->leaves : marking->nodes;
    uint32_t number = square & ~LEAF_FLAG;
    if (square == EMPTY_SQUARE || is_marked(marks, number))
        return;
    marks[number / 64] |= UINT64_C(1) << number % 64;
    if (square & LEAF_FLAG)
        return;
    Node *node = forest_node(marking->forest, square);
    for (int i = 0; i < 4; i++)
        mark(marking, node->child[i]);
    if (!marking->keep_futures)
        node->future_kind = 0;
    if (node->future_kind)
        mark(marking, node->future);
}

static void collect(Forest *forest, bool keep_futures)
{
    Marking marking = {forest, new_marks(&forest->nodes), new_marks(&forest->leaves), keep_futures};
    if (marking.nodes && marking.leaves) {
        for (const Pin *pin = forest->pins; pin; pin = pin->next)
            for (int i = 0; i < pin->count; i++)
                mark(&marking, pin->squares[i]);
        memset(forest->nodes.slots, 0, slot_bytes(&forest->nodes));
        memset(forest->leaves.slots, 0, slot_bytes(&forest->leaves));
        reindex(forest, &forest->nodes, marking.nodes);
        reindex(forest, &forest->leaves, marking.leaves);
    }
    free(marking.nodes);
    free(marking.leaves);
}

/* Whether at least one part in `parts` is free, so that the next collection is not at once. */
static bool is_roomy(const Forest *forest, uint32_t parts)
{
    const Store *nodes = &forest->nodes, *leaves = &forest->leaves;
    return nodes->capacity - nodes->live >= FOREST_HEADROOM + nodes->capacity / parts &&
           leaves->capacity - leaves->live >= FOREST_HEADROOM + leaves->capacity / parts;
}

bool forest_make_room(Forest *forest, Error *error)
{
    if (forest_grow(forest, error))
        return true;
    collect(forest, true);
    if (!is_roomy(forest, 3))
        collect(forest, false);
    return is_roomy(forest, 32);
}

Forest *forest_new(const LeafKind *leaf_kind, int planes, Budget *budget, Error *error)
{
    Forest *forest = malloc(sizeof *forest);
    if (!forest) {
        error_set_memory(error);
        return NULL;
    }
    *forest = (Forest){
        .nodes = {.item_size = sizeof(Node), .count = 1},
        .leaves = {.item_size = leaf_kind->bytes + leaf_kind->bytes_a_plane * (size_t)planes,
                   .count = 1},
        .leaf_kind = leaf_kind,
        .planes = planes,
        .references = 1,
        .budget = budget};
    if (forest_grow(forest, error))
        return forest;
    forest_release(forest);
    return NULL;
}

static void free_store(Store *store, Budget *budget)
{
    budget_return(budget, store_bytes(store));
    system_pages_free(store->items, store->capacity * store->item_size);
    system_pages_free(store->slots, slot_bytes(store));
}

void forest_release(Forest *forest)
{
    if (!forest || --forest->references > 0)
        return;
    free_store(&forest->nodes, forest->budget);
    free_store(&forest->leaves, forest->budget);
    free(forest);
}

void forest_pin(Forest *forest, Pin *pin)
{
    pin->next = forest->pins;
    forest->pins = pin;
}

void forest_unpin(Forest *forest, const Pin *pin)
{
    Pin **link = &forest->pins;
    while (*link != pin)
        link = &(*link)->next;
    *link = pin->next;
}
