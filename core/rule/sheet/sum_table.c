/* The table of values, or of their running sums, that taps are taken from. */
#include "core/rule/sheet/lanes.h"
#include "core/rule/sheet/sums.h"

/* The two common kinds of values need no look-up, and so become vector code. */
LIFE_INLINE void write_values(const Weights *weights, const uint8_t *restrict cells, int width,
                              void *restrict row, int lane)
{
    if (weights->are_states) {
        for (int x = 0; x < width; x++)
            put(row, x, cells[x], lane);
    } else if (weights->sole_state) {
        uint8_t state = weights->sole_state;
        uint32_t value = (uint32_t)weights->values[state];
        for (int x = 0; x < width; x++)
            put(row, x, cells[x] == state ? value : 0, lane);
    } else {
        for (int x = 0; x < width; x++)
            put(row, x, (uint32_t)weights->values[cells[x]], lane);
    }
}

LIFE_INLINE void run_across(void *row, int width, int lag, int lane)
{
    uint32_t even = 0, odd = 0;
    for (int x = 0; x < width; x += 2) {
        even = get(row, x, lane) + (lag == 1 ? odd : even);
        odd = get(row, x + 1, lane) + (lag == 1 ? even : odd);
        put(row, x, even, lane);
        put(row, x + 1, odd, lane);
    }
}

/* These two go down one vector's width of the table, and may have the table as their source. */

LIFE_INLINE void run_down(char *table, const char *source, ptrdiff_t pitch, int height, int lag,
                          int lane)
{
    for (int first = 0; first < lag; first++) {
        Lanes sum = {0};
        UNROLL(4)
        for (int y = first; y < height; y += lag)
            *(Lanes *)(table + y * pitch) = sum =
                add(sum, *(const Lanes *)(source + y * pitch), lane);
    }
}

/* Each entry becomes the sum of `side` values from its own down. */
LIFE_INLINE void run_box(char *table, const char *source, ptrdiff_t pitch, int height, int side,
                         int lane)
{
    Lanes sum = {0};
    for (int y = 0; y < side - 1; y++)
        sum = add(sum, *(const Lanes *)(source + y * pitch), lane);
    UNROLL(4)
    for (ptrdiff_t at = 0; at <= (height - side) * pitch; at += pitch) {
        Lanes whole = add(sum, *(const Lanes *)(source + at + (side - 1) * pitch), lane);
        sum = subtract(whole, *(const Lanes *)(source + at), lane);
        *(Lanes *)(table + at) = whole;
    }
}

LIFE_INLINE void tabulate_in(const Summing *summing, const uint8_t *cells, int width, int height,
                             char *table, int lane)
{
    const SumPlan *plan = summing->plan;
    const Passes across = plan->across, down = plan->down;
    const ptrdiff_t pitch = summing->stride * lane;
    bool are_cells_values = lane == 1 && summing->weights->are_states && !across.lags[0] &&
                            (plan->is_box || down.lags[0]);
    for (int y = 0; !are_cells_values && y < height; y++) {
        char *row = table + y * pitch;
        write_values(summing->weights, cells + y * summing->stride, width, row, lane);
        for (int i = 0; i < MAX_LAG && across.lags[i]; i++)
            if (across.lags[i] == 1)
                run_across(row, width, 1, lane);
            else
                run_across(row, width, 2, lane);
    }
    const char *source = are_cells_values ? (const char *)cells : table;
    for (int x = 0; x < width * lane; x += VECTOR) {
        if (plan->is_box)
            run_box(table + x, source + x, pitch, height, 2 * summing->weights->range + 1, lane);
        for (int i = 0; i < MAX_LAG && down.lags[i]; i++)
            run_down(table + x, (i ? table : source) + x, pitch, height, down.lags[i], lane);
    }
}

LIFE_INLINE void tabulate(const Summing *summing, const uint8_t *cells, int width, int height,
                          char *table)
{
    if (summing->plan->lane == 1)
        tabulate_in(summing, cells, width, height, table, 1);
    else if (summing->plan->lane == 2)
        tabulate_in(summing, cells, width, height, table, 2);
    else
        tabulate_in(summing, cells, width, height, table, 4);
}

LIFE_TARGET_AVX2 static void tabulate_avx2(const Summing *summing, const uint8_t *cells, int width,
                                           int height, char *table)
{
    tabulate(summing, cells, width, height, table);
}

void sums_tabulate(const Summing *summing, const uint8_t *cells, int width, int height, void *table)
{
    if (summing->isa == ISA_AVX2)
        tabulate_avx2(summing, cells, width, height, table);
    else
        tabulate(summing, cells, width, height, table);
}
