/* The figures by which hobbyists compare patterns that come back. */
#pragma once

#include "core/analysis/object.h"
#include "core/analysis/rule_range.h"

typedef struct {
    int64_t x, y, period;
} CellPeriod;

typedef struct {
    double heat; /* cells that change in a generation, on average */
    int64_t min_population, max_population;
    int64_t mod; /* the first generation in which it is a turned, flipped or shifted copy */
    char min_rule[RULE_RANGE_SIZE], max_rule[RULE_RANGE_SIZE]; /* "" outside isotropic rules */

    /* Only for what stays put. */
    int64_t rotor, stator; /* cells that are sometimes alive, and always */
    CellPeriod *map;       /* one for each of both */
} Measures;

static inline double measures_volatility(const Measures *measures)
{
    return (double)measures->rotor / (double)MAX(measures->rotor + measures->stator, 1);
}

void measures_free(Measures *measures);

/* Gives the next phase, which need last only until the next call. */
typedef bool NextPhase(void *context, Stance *phase, Task *task);

/* Asks for one phase more than the period has, and so never needs to hold them all. Free the
 * measures even after a failure. */
bool measures_take(Measures *measures, WorldSpec spec, int64_t period, bool moves, NextPhase *next,
                   void *context, Task *task);

bool measures_of_object(Measures *measures, const Object *object, WorldSpec spec, Task *task);
