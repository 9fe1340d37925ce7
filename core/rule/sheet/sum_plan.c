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

static void clear_rows(Stencil *stencil, int first, int end)
{
    memset(stencil->entries + first * stencil->side, 0,
           (size_t)((end - first) * stencil->side) * sizeof *stencil->entries);
}

static size_t count_taps(Stencil *stencil, const Weights *weights, int index, const SumPlan *plan)
{
    load(stencil, weights, index);
    take_differences(stencil, plan->across, plan->down);
    if (plan->is_box)
        clear_rows(stencil, MAX_LAG + 1, stencil->side);
    if (plan->is_folded)
        clear_rows(stencil, 0, stencil->origin);
    size_t count = 0;
    for (int i = 0; i < stencil->side * stencil->side; i++)
        count += stencil->entries[i] != 0;
    return count;
}

static int count_passes(Passes passes)
{
    return (passes.lags[0] != 0) + (passes.lags[1] != 0);
}

/* How many values can be added in 15 bits, or 0 if they do not fit. */
static uint32_t values_in_a_word(const Weights *weights)
{
    uint32_t most = 1;
    for (int state = 0; state < MAX_STATES; state++)
        most = MAX(most, (uint32_t)weights->values[state]);
    return INT16_MAX / most;
}

/* Whether each row of weights is the same as its mirror image, or else as the first. */
static bool has_like_rows(const Weights *weights, bool is_mirrored)
{
    size_t side = 2 * (size_t)weights->range + 1;
    for (int i = 0; i < weights->count; i++)
        for (size_t y = 0; y < side; y++)
            if (memcmp(weights->weightings[i] + y * side,
                       weights->weightings[i] + (is_mirrored ? side - 1 - y : 0) * side,
                       side * sizeof(int32_t)) != 0)
                return false;
    return true;
}

static bool has_short_weights(const Weights *weights)
{
    int side = 2 * weights->range + 1;
    for (int i = 0; i < weights->count; i++)
        for (int k = 0; k < side * side; k++)
            if (weights->weightings[i][k] < INT16_MIN || weights->weightings[i][k] > INT16_MAX)
                return false;
    return true;
}

static SumPlan weigh_up(Stencil *stencil, const Weights *weights, Passes across, Passes down)
{
    int64_t span = (int64_t)weights->most_sum - weights->least_sum;
    SumPlan plan = {across, down, !count_passes(down) && has_like_rows(weights, false),
                    .lane = span <= UINT8_MAX    ? 1
                            : span <= UINT16_MAX ? 2
                                                 : 4};
    if (plan.lane == 4 && !plan.is_box && !count_passes(across) && !count_passes(down) &&
        has_short_weights(weights) && (plan.widens_after = values_in_a_word(weights))) {
        plan.lane = 2;
        plan.is_folded = plan.widens_after > 1 && weights->range <= MAX_FOLDED_RANGE &&
                         has_like_rows(weights, true);
        plan.widens_after /= plan.is_folded ? 2 : 1;
    }
    plan.cost = ACROSS_COST * count_passes(across) + DOWN_COST * plan.lane * count_passes(down);
    for (int i = 0; i < weights->count; i++)
        plan.cost += TAP_COST * plan.lane * (double)count_taps(stencil, weights, i, &plan);
    return plan;
}

static int compare_keys(const void *first, const void *second)
{
    uint64_t a = *(const uint64_t *)first, b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

static void add_tap(const SumPlan *plan, Taps *taps, int dx, int dy, uint32_t weight)
{
    const TapGroup *last = taps->group_count ? &taps->groups[taps->group_count - 1] : NULL;
    if (!last || last->weight != weight || last->count == plan->widens_after)
        taps->groups[taps->group_count++] = (TapGroup){weight, 0};
    taps->groups[taps->group_count - 1].count++;
    taps->items[taps->count++] = plan->is_folded ? (Tap){(int16_t)(dy * FOLD_STRIDE + dx), 0}
                                                 : (Tap){(int16_t)dx, (int16_t)dy};
}

/* A key is a tap's weight and then its place in the stencil, so that sorting forms the groups. */
static bool list_taps(SumPlan *plan, Stencil *stencil, const Weights *weights, int index)
{
    Taps *taps = &plan->taps[index];
    size_t room = count_taps(stencil, weights, index, plan) + 1, count = 0;
    uint64_t *keys = malloc(room * sizeof *keys);
    taps->items = malloc(room * sizeof *taps->items);
    taps->groups = malloc(room * sizeof *taps->groups);
    bool is_listed = keys && taps->items && taps->groups;
    for (int i = 0; is_listed && i < stencil->side * stencil->side; i++)
        if (stencil->entries[i])
            keys[count++] = (uint64_t)stencil->entries[i] << 32 | (uint32_t)i;
    if (count)
        qsort(keys, count, sizeof *keys, compare_keys);
    for (size_t i = 0; i < count; i++) {
        int place = (int)(uint32_t)keys[i];
        add_tap(plan, taps, place % stencil->side - stencil->origin,
                place / stencil->side - stencil->origin, (uint32_t)(keys[i] >> 32));
    }
    free(keys);
    return is_listed;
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
    for (int i = 0; i < MAX_WEIGHTINGS; i++) {
        free(plan->taps[i].items);
        free(plan->taps[i].groups);
    }
    *plan = (SumPlan){0};
}
