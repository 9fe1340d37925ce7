/* What a rule is like, and what follows from that. The rest of the program asks here, and never
 * which rule it has. */
#pragma once

#include "core/rule/orientation.h"
#include "core/rule/sheet/law.h"

/* What empty space is. Unless it is dead, a world holds each cell's difference from it. */
typedef enum { BACKDROP_NONE, BACKDROP_ALIVE, BACKDROP_FLASHING } Backdrop;

typedef struct {
    int range;        /* how far it looks, in x and in y */
    int reach;        /* how far a change can spread in a generation: in blocks, one more */
    int period;       /* it plays the same so many generations later */
    int place_period; /* and so many cells further along either axis */
    bool is_random;   /* it draws on chance */
    bool is_block;    /* it rewrites blocks of 2 x 2 cells */
    bool is_plain;    /* the 3 x 3 cells alone decide, so it has a kernel */
    bool is_shades;   /* its states are levels of one quantity */
    bool fills_void;  /* cells are born with no live neighbour, so it needs a bounded grid */
    Backdrop background;

    /* It also plays the same a generation later, one cell to the right and down, as blocks do. */
    bool is_staggered;

    /* Only the odd states are alive, as in LifeHistory. The others are traces, marks and walls.
     * Otherwise every state but 0 is alive. */
    bool has_traces;

    Lattice lattice;
    Orientation symmetries[MAX_ORIENTATIONS]; /* in which it plays the same; first the identity */
    int symmetry_count;

    /* Beyond 3 x 3 cells of two states, these come from a sample, which may miss an exception. */
    bool is_sampled;
} Traits;

/* Finds them out by asking the rule, a few thousand times. `plain` is the law as a `next` function,
 * and is used only if it is plain. False if there is no memory. */
bool traits_find(Traits *traits, const Law *law, const LifeRule *plain);

/* The background against which a rule that fills the void could run on the plane, if any. */
Backdrop traits_possible_background(const Traits *traits, const Law *law);

/* What it is like against that. */
Traits traits_against(Traits traits, Backdrop background);

/* The state of empty space in a generation. */
static inline bool traits_background(const Traits *traits, int64_t generation)
{
    return traits->background == BACKDROP_ALIVE ||
           (traits->background == BACKDROP_FLASHING && generation & 1);
}

static inline bool traits_is_alive(const Traits *traits, uint8_t state)
{
    return traits->has_traces ? state & 1 : state;
}

/* Of a block's `planes`, how many of the lowest say which cells are alive and in which state. */
static inline int traits_live_planes(const Traits *traits, int planes)
{
    return traits->has_traces ? 1 : planes;
}

/* Whether the cell at an offset can matter to a cell's next state. It sees itself. */
bool traits_sees(const Traits *traits, int dx, int dy);

/* Whether cells that are what they were so many generations ago will repeat for ever, so that
 * periods of that length may be skipped. */
bool traits_allow_repeat(const Traits *traits, int64_t generations);

/* Whether cells play the same when they are moved so far. */
bool traits_allow_shift(const Traits *traits, int64_t dx, int64_t dy);

/* Whether a part of the board that is still, or of period 2, needs no stepping. */
bool traits_allow_sleep(const Traits *traits);

/* Whether a square's future follows from its cells and the parities of its place and generation,
 * and spreads by at most two cells a generation. */
bool traits_allow_hashing(const Traits *traits);

/* Whether a board can be taken apart into objects that keep their shapes, and so have names. */
bool traits_allow_naming(const Traits *traits);
