/* The weights and values of a rule that has the host add up its neighbours, as tables. */
#pragma once

#include "core/base/error.h"
#include "core/rule/block.h"

#include <life/rule.h>

enum { MAX_WEIGHT_PERIOD = 4, MAX_WEIGHTINGS = MAX_WEIGHT_PERIOD * MAX_WEIGHT_PERIOD };

typedef struct {
    int range;
    int32_t values[MAX_STATES];
    bool are_states;    /* each state counts for itself */
    uint8_t sole_state; /* the only live state that counts for anything, or 0 */
    int32_t total, least_sum, most_sum;

    /* A weighting is a square of weights in reading order. Most rules have only one. */
    int32_t *weightings[MAX_WEIGHTINGS];
    int count;
    int period; /* of the places that they differ with */
    uint8_t by_place[MAX_WEIGHT_PERIOD][MAX_WEIGHT_PERIOD]; /* y first */
} Weights;

/* `period` is that of the places that the rule sees. Free them even after a failure. */
bool weights_init(Weights *weights, const LifeRule *definition, const float *params, int range,
                  int period, Error *error);
void weights_free(Weights *weights);

/* Which weighting the cell at a place has. */
static inline int weights_index(const Weights *weights, int64_t x, int64_t y)
{
    return weights->by_place[modulo(y, weights->period)][modulo(x, weights->period)];
}

/* 0 past the range. */
static inline int32_t weights_at(const Weights *weights, int index, int dx, int dy)
{
    int range = weights->range;
    if (MIN(dx, dy) < -range || MAX(dx, dy) > range)
        return 0;
    return weights->weightings[index][(dy + range) * (2 * range + 1) + dx + range];
}

/* The sum for one cell, the obvious way. */
int32_t weights_sum(const Weights *weights, int index, const uint8_t *self, ptrdiff_t stride);
