/* A rule's functions with its parameters set: what a cell becomes, and nothing about names, tiles
 * or grids. It never changes once made, so any thread may use it. */
#pragma once

#include "core/rule/params.h"
#include "core/rule/sheet/sums.h"

typedef const void *Extension(const char *id, const void *data);

typedef struct {
    const LifeRule *definition;
    float values[MAX_PARAMS];
    uint64_t seed;
    Isa isa;

    int range;
    int reach; /* the farthest cell that a cell's fate depends on, which in a block is one more */
    int place_period, time_period; /* of what it is shown as x and y, and as the generation */
    bool is_random;

    bool has_weights;
    Weights weights;
    SumPlan plan;
    bool has_spans; /* they alone say what a cell becomes */
    Spans spans;

    const LifeLoops *loops; /* the module's, or NULL */
} Law;

/* `definition` must outlive it. `more` is the module's rule_extension, or NULL. Free it even after
 * a failure. */
bool law_init(Law *law, const LifeRule *definition, Extension *more, const Tuning *tuning, Isa isa,
              Error *error);
void law_free(Law *law);

/* Where life_random starts. A cell's counter is that of its column and of its row together. */
typedef struct {
    uint32_t counter, key;
} Dice;

/* The same for every cell of a generation. */
uint64_t law_salt(const Law *law, int64_t generation);

static inline uint32_t law_column_counter(uint64_t salt, int64_t x)
{
    return (uint32_t)scramble(salt + (uint64_t)x * 0x9E3779B97F4A7C15);
}

static inline Dice law_row_dice(uint64_t salt, int64_t y)
{
    uint64_t bits = scramble(~salt + (uint64_t)y * 0xD6E8FEB86659FD93);
    return (Dice){(uint32_t)bits, (uint32_t)(bits >> 32)};
}

/* One cell, or under a block rule the north-west cell of one block, in a plain array. */
typedef struct {
    const uint8_t *self; /* with `range` cells on every side, all in states of the rule */
    ptrdiff_t stride;
    int64_t x, y, generation;
} Query;

typedef struct {
    uint8_t states[4]; /* just as the rule gave them, even if too high; only a block has four */
    int32_t sum, total;
    bool has_drawn;         /* it called life_random */
    bool has_looked;        /* it called life_at */
    int stray_dx, stray_dy; /* its last read past the range, or 0 and 0 */
} Answer;

/* Calls the rule's own function once, whichever kind it has. */
Answer law_answer(const Law *law, Query query);

/* The same with a sum and dice of the caller's choosing. */
Answer law_answer_with(const Law *law, Query query, int32_t sum, Dice dice);

/* The next state of the cell itself, under any kind of rule. It needs `reach` cells on every side.
 */
uint8_t law_next_state(const Law *law, Query query);
