/* A rule as logic gates, each of which works on a whole bit plane at once. It is made from the
 * rule's `next` alone: truth.h tabulates that, diagram.h reduces the table, and wiring.c turns the
 * nodes of the diagram into gates. A Life-like rule needs no diagram, and life_like.c runs it. */
#pragma once

#include "core/rule/block.h"
#include "core/rule/compile/diagram.h"

/* More gates than this are no quicker than the cache. */
enum { MAX_GATES = 1500 };

/* The gates read and write a scratch area, at places that are counted in vectors.
 *
 * It starts with a spread for each plane of the cells: the plane as it is and shifted a column
 * either way, each with a vector more above and below. The nine neighbours are then nine places in
 * it. After the spreads come planes: four for the count of each tally, and the gates' results. */
enum {
    COLUMN_VECTORS = LIFE_VECTORS + 2,
    SPREAD_VECTORS = 3 * COLUMN_VECTORS,
    FIRST_COUNT = MAX_TABLED_PLANES * SPREAD_VECTORS,
    COUNT_VECTORS = BITS_A_DIGIT * LIFE_VECTORS,
    SCRATCH_VECTORS = 4096,
    IN_BLOCK = SCRATCH_VECTORS, /* places from here on are in the block, or its next generation */
};

static inline int circuit_cell_place(int plane, int cell)
{
    return cell == 4 ? IN_BLOCK + plane * LIFE_VECTORS
                     : plane * SPREAD_VECTORS + cell % 3 * COLUMN_VECTORS + cell / 3;
}

static inline int circuit_count_place(int tally, int bit)
{
    return FIRST_COUNT + tally * COUNT_VECTORS + bit * LIFE_VECTORS;
}

typedef struct {
    uint8_t table; /* as in gate.h */
    uint16_t target, inputs[3];
} Gate;

/* A gate on the ones, twos and fours of a count, to which eight neighbours look like none. */
typedef struct {
    uint8_t table;
    uint64_t eight_differs; /* all ones if the answer for eight is not that for none */
} CountGate;

typedef struct Circuit {
    int planes;
    int tally_count;
    uint8_t tallies[MAX_TALLIES];

    /* With two states and a tally, these stand in for the list of gates. */
    bool is_life_like;
    CountGate birth, survival_differs;

    int gate_count;
    Gate gates[];
} Circuit;

/* For the caller to free. NULL if the rule has too many states or gates, or there is no memory. */
Circuit *circuit_new(const LifeRule *rule);

/* Like a LifeRule's `extension`. The kernel that it gives takes a Circuit as its data. */
const void *circuit_extension(const char *id, const void *data);
const void *life_like_extension(const char *id, const void *data);
