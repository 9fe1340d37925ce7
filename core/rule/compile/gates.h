/* A rule of the 3 x 3 cells alone as logic gates, each of which works on many cells at once. */
#pragma once

#include "core/rule/block.h"

/* More gates than this are no quicker than the cache. */
enum { MAX_GATES = 500 };

/* A sight is a state that matters in a neighbour. The rule takes all others for state 0. */
enum { MAX_SIGHTS = 4 };

/* A wire carries a bit for each cell: a bit of its own state, whether a cell of its 3 x 3 block is
 * in a sight's state, or the result of a gate. */
typedef uint16_t Wire;

enum {
    FIRST_OWN_WIRE = 0,
    FIRST_SIGHT_WIRE = MAX_PLANES,
    FIRST_GATE_WIRE = FIRST_SIGHT_WIRE + 9 * MAX_SIGHTS,
    MAX_WIRES = FIRST_GATE_WIRE + MAX_GATES,
};

/* `cell` is in reading order, and never the middle. */
static inline Wire wire_of_sight(int sight, int cell)
{
    return (Wire)(FIRST_SIGHT_WIRE + 9 * sight + cell);
}

typedef enum { GATE_AND, GATE_OR, GATE_XOR, GATE_AND_NOT, GATE_TRUE } GateKind;

typedef struct {
    uint8_t kind;
    Wire a, b; /* both earlier than its own */
} Gate;

/* For words or for vectors. */
#define GATE_RESULT(kind, a, b)            \
    ((kind) == GATE_AND       ? (a) & (b)  \
     : (kind) == GATE_OR      ? (a) | (b)  \
     : (kind) == GATE_XOR     ? (a) ^ (b)  \
     : (kind) == GATE_AND_NOT ? (a) & ~(b) \
                              : (a) | ~(a))

typedef struct {
    int planes, sight_count;
    uint8_t sights[MAX_SIGHTS];
    Wire answers[MAX_PLANES]; /* the bits of the next state */
    int count;
    Gate gates[MAX_GATES];
} Gates;

/* Where gates find the cells to work on, a vector of them at a time.
 *
 * `rows` has three rows for each vector: the cells above, the cells themselves, and those below. A
 * row has three vectors for each sight: west, middle and east. The rows of the next vector start
 * `stride` vectors further on, so where one vector's cells are below another's, they share two.
 * `own` and `out` are laid out like a block, and a run is at most as long as its plane. */
typedef struct {
    const LifeVector *rows, *own;
    LifeVector *out;
    size_t stride, count;
} GateRun;

/* Where in `rows` a sight's wire is. */
static inline int gates_place_in_rows(const Gates *gates, Wire wire)
{
    int sight = (wire - FIRST_SIGHT_WIRE) / 9, cell = (wire - FIRST_SIGHT_WIRE) % 9;
    return (cell / 3 * gates->sight_count + sight) * 3 + cell % 3;
}

/* The cells that are in a sight's state. A cell's planes are `stride` vectors apart. */
LIFE_INLINE LifeVector gates_pick_out(const LifeVector *cells, ptrdiff_t stride, int planes,
                                      unsigned state)
{
    if (planes == 1)
        return *cells;
    LifeVector match = ~(LifeVector){0};
    for (int p = 0; p < planes; p++)
        match &= cells[p * stride] ^ ((uint64_t)(state >> p & 1) - 1);
    return match;
}
