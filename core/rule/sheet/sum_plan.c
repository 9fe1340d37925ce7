#include "core/rule/sheet/sum_plan.h"

#include <stdlib.h>

static const Passes choices[] = {{{0}}, {{1}}, {{2}}, {{1, 1}}};

/* In cycles for each cell: a tap for each byte of its lane, and the two kinds of pass. */
static const double TAP_COST = 0.025, DOWN_COST = 0.04, ACROSS_COST = 4;

/* A weighting with room for the taps that lie before it. */
typedef struct {
    uint32_t *entries;
    int side, origin;
} Stencil;

static void load(Stencil *stencil, const Weights *weights, int index)
{
    size_t side = (size_t)stencil->side, inner = side - MAX_LAG;
    memset(stencil->entries, 0, side * side * sizeof *stencil->entries);
    for (size_t y = 0; y < inner; y++)
        memcpy(stencil->entries + (y + MAX_LAG) * side + MAX_LAG,
               weights->weightings[index] + y * inner, inner * sizeof *stencil->entries);
}

static void take_differences(Stencil *stencil, Passes across, Passes down)
{
    int side = stencil->side;
    uint32_t *entries = stencil->entries;
    for (int i = 0; i < MAX_LAG; i++) {
        for (uint32_t *row = entries; across.lags[i] && row < entries + side * side; row += side)
            for (int x = 0, lag = across.lags[i]; x < side - lag; x++)
                row[x] -= row[x + lag];
        for (int k = 0, lag = down.lags[i] * side; lag && k < side * side - lag; k++)
            entries[k] -= entries[k + lag];
    }
}

static size_t count_taps(Stencil *stencil, const Weights *weights, int index, const SumPlan *plan)
{
    load(stencil, weights, index);
    take_differences(stencil, plan->across, plan->down);
    size_t count = 0;
    for (int i = 0; i < stencil->side * stencil->side; i++)
        count += stencil->entries[i] != 0;
    return count;
}

static int count_passes(Passes passes)
{
    return (passes.lags[0] != 0) + (passes.lags[1] != 0);
}

/* How many values can be added in 16 bits, or 0 if they do not fit. */
static size_t values_in_a_word(const Weights *weights)
{
    uint32_t most = 1;
    for (int state = 0; state < MAX_STATES; state++)
        most = MAX(most, (uint32_t)weights->values[state]);
    return UINT16_MAX / most;
}

static SumPlan weigh_up(Stencil *stencil, const Weights *weights, Passes across, Passes down)
{
    int64_t span = (int64_t)weights->most_sum - weights->least_sum;
    SumPlan plan = {across, down, .lane = span <= UINT8_MAX ? 1 : span <= UINT16_MAX ? 2 : 4};
    if (plan.lane == 4 && !count_passes(across) && !count_passes(down) &&
        (plan.widens_after = values_in_a_word(weights)))
        plan.lane = 2;
    plan.cost = ACROSS_COST * count_passes(across) + DOWN_COST * plan.lane * count_passes(down);
    for (int i = 0; i < weights->count; i++)
        plan.cost += TAP_COST * plan.lane * (double)count_taps(stencil, weights, i, &plan);
    return plan;
}

static int compare_taps(const void *first, const void *second)
{
    const Tap *a = first, *b = second;
    if (a->weight != b->weight)
        return a->weight > b->weight ? 1 : -1;
    return a->dy != b->dy ? a->dy - b->dy : a->dx - b->dx;
}

static bool list_taps(SumPlan *plan, Stencil *stencil, const Weights *weights, int index)
{
    Taps *taps = &plan->taps[index];
    taps->items = malloc((count_taps(stencil, weights, index, plan) + 1) * sizeof *taps->items);
    if (!taps->items)
        return false;
    for (int i = 0; i < stencil->side * stencil->side; i++)
        if (stencil->entries[i])
            taps->items[taps->count++] =
                (Tap){(int16_t)(i % stencil->side - stencil->origin),
                      (int16_t)(i / stencil->side - stencil->origin), stencil->entries[i]};
    qsort(taps->items, taps->count, sizeof *taps->items, compare_taps);
    return true;
}

bool sum_plan_init(SumPlan *plan, const Weights *weights, Error *error)
{
    int side = 2 * weights->range + 1 + MAX_LAG;
    Stencil stencil = {malloc((size_t)side * (size_t)side * sizeof *stencil.entries), side,
                       weights->range + MAX_LAG};
    *plan = (SumPlan){0};
    bool is_made = stencil.entries != NULL;
    for (int i = 0; is_made && i < LENGTH(choices) * LENGTH(choices); i++) {
        SumPlan other =
            weigh_up(&stencil, weights, choices[i / LENGTH(choices)], choices[i % LENGTH(choices)]);
        if (i == 0 || other.cost < plan->cost)
            *plan = other;
    }
    for (int i = 0; is_made && i < weights->count; i++)
        is_made = list_taps(plan, &stencil, weights, i);
    free(stencil.entries);
    return is_made || fail_memory(error);
}

void sum_plan_free(SumPlan *plan)
{
    for (int i = 0; i < MAX_WEIGHTINGS; i++)
        free(plan->taps[i].items);
    *plan = (SumPlan){0};
}
