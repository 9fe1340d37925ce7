/* What a pattern is, or what it becomes. */
#pragma once

#include "core/analysis/growth.h"

/* Past any of these, the answer is that it is not known. The steps of blocks grow with a limit that
 * is set higher. */
enum {
    IDENTIFY_GENERATIONS = 50000,
    IDENTIFY_POPULATION = 100000,
    IDENTIFY_BLOCK_STEPS = 40000000,
    MAX_IDENTIFY_GENERATIONS = 10000000,
};

/* A pattern is taken apart only once its population repeats, with at most this period. */
enum { IDENTIFY_RHYTHM = 1024 };

typedef enum {
    IS_STILL_LIFE,
    IS_OSCILLATOR,
    IS_SPACESHIP,
    IS_DYING,
    IS_SETTLING,
    IS_UNKNOWN
} IdentityKind;

/* How much is wanted. Each has all that the one before has. */
typedef enum { DEPTH_KIND, DEPTH_CENSUS, DEPTH_FULL } IdentifyDepth;

typedef struct {
    IdentityKind kind;
    Census census; /* empty if what there is, or is left, cannot be taken apart */

    /* Of the first three kinds. */
    int64_t period, dx, dy;
    char apgcode[APGCODE_SIZE];
    Measures measures;

    /* Of the others: when it dies or settles, or how far it was followed. */
    int64_t generation;

    /* Of the last. */
    bool is_too_large;
    Growth growth;
} Identity;

/* Follows it for at most `limit` generations. */
Identity *identify_world(World *world, int64_t limit, IdentifyDepth depth, Task *task);
void identity_free(Identity *identity);

static inline bool identity_comes_back(const Identity *identity)
{
    return identity->kind <= IS_SPACESHIP;
}

/* What a step of one block counts for, so that a slow rule is not followed for hours. */
static inline int64_t identify_block_work(const Traits *traits)
{
    return traits->is_plain ? 1 : 4 + 4 * traits->reach;
}

static inline int64_t identify_work_limit(int64_t limit)
{
    return MAX(limit, IDENTIFY_GENERATIONS) * (IDENTIFY_BLOCK_STEPS / IDENTIFY_GENERATIONS);
}
