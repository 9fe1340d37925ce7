/* What a rule is like, and what follows from that. The rest of the program asks here, and never
 * which rule it has. */
#pragma once

#include "core/rule/block.h"

#include <life/rule.h>

/* On the hexagonal lattice, the cells to the north-east and the south-west are no neighbours. */
typedef enum { LATTICE_SQUARE, LATTICE_HEXAGONAL } Lattice;

/* A turn or a mirror image, which takes (x, y) to (xx x + xy y, yx x + yy y). */
typedef struct {
    int8_t xx, xy, yx, yy;
} Orientation;

enum { MAX_ORIENTATIONS = 12 };

typedef struct {
    int range;       /* how far a cell looks */
    int period;      /* it sees the place and the generation modulo this, so 1 if it sees neither */
    bool is_random;  /* it draws on chance */
    bool fills_void; /* cells are born with no live neighbour, so it needs a bounded grid */

    /* Only the odd states are alive, as in LifeHistory. The others are traces, marks and walls.
     * Otherwise every state but 0 is alive. */
    bool has_traces;

    Lattice lattice;
    Orientation symmetries[MAX_ORIENTATIONS]; /* in which it plays the same; first the identity */
    int symmetry_count;

    /* With more than two states these come from a sample, which may miss a rare exception. */
    bool is_sampled;
} Traits;

/* Finds them out by asking the rule's `next`, a few thousand times. */
Traits traits_of(const LifeRule *rule);

static inline bool traits_is_alive(const Traits *traits, uint8_t state)
{
    return traits->has_traces ? state & 1 : state;
}

/* Of a block's `planes`, how many of the lowest say which cells are alive and in which state. */
static inline int traits_live_planes(const Traits *traits, int planes)
{
    return traits->has_traces ? 1 : planes;
}

/* Whether the cell at an offset is within a cell's sight. It sees itself. */
bool traits_sees(const Traits *traits, int dx, int dy);

/* Whether cells that are what they were so many generations ago will repeat for ever, so that
 * periods of that length may be skipped. */
bool traits_allow_repeat(const Traits *traits, int64_t generations);

/* Whether a part of the board that is still, or of period 2, needs no stepping. */
bool traits_allow_sleep(const Traits *traits);

/* Whether a square's future follows from its cells alone, and at a cell a generation at most. */
bool traits_allow_hashing(const Traits *traits);

/* Whether a board can be taken apart into objects that keep their shapes, and so have names. */
bool traits_allow_naming(const Traits *traits);
