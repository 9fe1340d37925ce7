/* What a pattern is, or what it becomes. */
#pragma once

#include "core/analysis/naming.h"

/* Past any of these, the answer is that it is not known. */
enum {
    IDENTIFY_GENERATIONS = 50000,
    IDENTIFY_POPULATION = 100000,
    IDENTIFY_BLOCK_STEPS = 40000000
};

typedef enum {
    IS_STILL_LIFE,
    IS_OSCILLATOR,
    IS_SPACESHIP,
    IS_DYING,
    IS_SETTLING,
    IS_UNKNOWN
} IdentityKind;

typedef struct {
    char apgcode[APGCODE_SIZE];
    int64_t count;
} CensusRow;

/* One allocation, for the caller to free. */
typedef struct {
    IdentityKind kind;
    int64_t period, dx, dy; /* of the first three kinds */
    char apgcode[APGCODE_SIZE];
    int64_t generation; /* when it dies or settles, or how far it was followed */
    int64_t
        growth; /* of the last kind: the cells that it gains in every `period`, if it is steady */
    size_t row_count;  /* 0 if what is left cannot be taken apart */
    CensusRow *census; /* the most common first */
} Identity;

Identity *identify_world(World *world, Task *task);

/* "still life", "dies" and so on. */
const char *identify_kind_name(IdentityKind kind);

/* A sentence for the player. */
void identify_describe(const Identity *identity, char *text, size_t size);

/* "spaceship of period 4", for an object that has no name. */
void identify_describe_code(const char *apgcode, char *text, size_t size);
