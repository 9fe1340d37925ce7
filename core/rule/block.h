/* 64 x 64 cells as bit planes, in the layout that <life/kernel.h> describes. */
#pragma once

#include <life/kernel.h>

#include <stdalign.h>
#include <stdbool.h>

enum {
    BLOCK_LEVEL = 6,
    BLOCK_SIDE = 1 << BLOCK_LEVEL,
    PLANE_WORDS = LIFE_PLANE_WORDS,
    PLANE_BYTES = PLANE_WORDS * sizeof(uint64_t),
    MAX_PLANES = 8,
    MAX_STATES = 1 << MAX_PLANES,
};

/* Like LIFE_UNROLL, by any number. */
#define UNROLL(times) PRAGMA(GCC unroll times)
#define PRAGMA(text) _Pragma(#text)

typedef struct {
    alignas(64) uint64_t words[PLANE_WORDS];
} Plane;

/* Room for a block of any rule. */
typedef struct {
    alignas(64) uint64_t words[MAX_PLANES * PLANE_WORDS];
} Block;

extern const Block empty_block;

/* Where in a plane the word for row `y` is. */
static inline int block_row(int y)
{
    return (y & 15) << 2 | y >> 4;
}

static inline uint8_t block_state(const uint64_t *block, int planes, int x, int y)
{
    unsigned state = 0;
    for (int p = 0; p < planes; p++)
        state |= (unsigned)(block[p * PLANE_WORDS + block_row(y)] >> x & 1) << p;
    return (uint8_t)state;
}

/* Gives the cells of row `y` that are set in `columns` a state. */
static inline void block_set(uint64_t *block, int planes, uint64_t columns, int y, uint8_t state)
{
    for (int p = 0; p < planes; p++) {
        uint64_t *word = &block[p * PLANE_WORDS + block_row(y)];
        *word = (*word & ~columns) | (columns & (0 - (uint64_t)(state >> p & 1)));
    }
}

/* The live cells of vector `i`. */
LIFE_INLINE LifeVector block_live_vector(const uint64_t *block, int planes, int i)
{
    LifeVector live = life_load(block, 0, i);
    for (int p = 1; p < planes; p++)
        live |= life_load(block, p, i);
    return live;
}

LIFE_INLINE uint64_t vector_or_lanes(LifeVector v)
{
    return v[0] | v[1] | v[2] | v[3];
}

Plane block_live(const uint64_t *block, int planes);
bool block_is_empty(const uint64_t *block, int planes);
int block_population(const uint64_t *block, int planes);

/* Adds the number of cells in each live state to counts[state]. */
void block_count(const uint64_t *block, int planes, uint64_t counts[MAX_STATES]);

/* Copies a block for a rule of `states` states, turning the states that it lacks into 1; or, if
 * it `keeps_parity`, the odd ones into 1 and the even ones into 0. */
void block_restate(const uint64_t *block, int planes, int states, bool keeps_parity, uint64_t *out);
