#include "core/rule/sheet/weights.h"

#include <stdlib.h>

static size_t size_of(const Weights *weights)
{
    size_t side = 2 * (size_t)weights->range + 1;
    return side * side;
}

static int32_t *tabulate(const Weights *weights, const LifeRule *rule, const LifeCell *cell)
{
    int32_t *square = calloc(size_of(weights), sizeof *square), *weight = square;
    for (int dy = -weights->range; square && dy <= weights->range; dy++)
        for (int dx = -weights->range; dx <= weights->range; dx++)
            *weight++ = rule->family_weight ? rule->family_weight(dx, dy, cell)
                                            : rule->weight(dx, dy, cell->params);
    return square;
}

/* Takes the square over, and returns the index of it or of its like. */
static uint8_t add_weighting(Weights *weights, int32_t *square)
{
    for (int i = 0; i < weights->count; i++)
        if (memcmp(weights->weightings[i], square, size_of(weights) * sizeof *square) == 0) {
            free(square);
            return (uint8_t)i;
        }
    weights->weightings[weights->count] = square;
    return (uint8_t)weights->count++;
}

/* A double is exact for every sum that fits, and cannot overflow for those that do not. */
static bool measure(Weights *weights, const LifeRule *rule, int index, Error *error)
{
    int32_t low = weights->values[0], high = low;
    for (uint32_t state = 1; state < rule->states; state++) {
        low = MIN(low, weights->values[state]);
        high = MAX(high, weights->values[state]);
    }
    int64_t plus = 0, minus = 0;
    const int32_t *square = weights->weightings[index];
    for (size_t i = 0; i < size_of(weights); i++) {
        plus += MAX(square[i], 0);
        minus += MIN(square[i], 0);
    }
    double least = (double)plus * low + (double)minus * high;
    double most = (double)plus * high + (double)minus * low, total = (double)(plus + minus);
    if (MIN(least, total) < INT32_MIN || MAX(most, total) > INT32_MAX)
        return fail(error,
                    "the sum of the rule %s could overflow 32 bits; give it smaller weights "
                    "or values",
                    rule->name);
    if (index && weights->total != (int32_t)total)
        return fail(error, "the weights of the rule %s must have the same total in every place",
                    rule->name);
    weights->total = (int32_t)total;
    weights->least_sum = index ? MIN(weights->least_sum, (int32_t)least) : (int32_t)least;
    weights->most_sum = index ? MAX(weights->most_sum, (int32_t)most) : (int32_t)most;
    return true;
}

static void read_values(Weights *weights, const LifeRule *rule, const LifeCell *cell)
{
    int counting = 0, last = 0;
    weights->are_states = true;
    for (int state = 0; state < (int)rule->states; state++) {
        int value = rule->family_value ? rule->family_value((uint8_t)state, cell)
                    : rule->value      ? rule->value((uint8_t)state)
                                       : state;
        weights->values[state] = value;
        weights->are_states &= value == state;
        counting += value != 0;
        last = value ? state : last;
    }
    weights->sole_state = (uint8_t)(counting == 1 ? last : 0);
}

bool weights_init(Weights *weights, const LifeRule *definition, const float *params, int range,
                  int period, Error *error)
{
    *weights = (Weights){range, .period = definition->family_weight ? period : 1};
    if (weights->period > MAX_WEIGHT_PERIOD)
        return fail(error, "the rule %s has family_weight, so its period may be at most %d",
                    definition->name, MAX_WEIGHT_PERIOD);
    LifeCell cell = {.params = params, .data = definition->data};
    read_values(weights, definition, &cell);
    for (cell.y = 0; cell.y < weights->period; cell.y++)
        for (cell.x = 0; cell.x < weights->period; cell.x++) {
            int32_t *square = tabulate(weights, definition, &cell);
            if (!square)
                return fail_memory(error);
            weights->by_place[cell.y][cell.x] = add_weighting(weights, square);
        }
    for (int i = 0; i < weights->count; i++)
        if (!measure(weights, definition, i, error))
            return false;
    return true;
}

void weights_free(Weights *weights)
{
    while (weights->count)
        free(weights->weightings[--weights->count]);
}

/* The sum fits, but its parts need not, so they wrap around. */
int32_t weights_sum(const Weights *weights, int index, const uint8_t *self, ptrdiff_t stride)
{
    const int32_t *weight = weights->weightings[index];
    uint32_t sum = 0;
    for (int dy = -weights->range; dy <= weights->range; dy++)
        for (int dx = -weights->range; dx <= weights->range; dx++)
            sum += (uint32_t)*weight++ * (uint32_t)weights->values[self[dy * stride + dx]];
    return (int32_t)sum;
}
