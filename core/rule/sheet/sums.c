#include "core/rule/sheet/sums.h"

typedef uint8_t ByteLanes __attribute__((vector_size(32), aligned(1), may_alias));
typedef uint16_t WordLanes __attribute__((vector_size(32), aligned(1), may_alias));
typedef uint32_t Lanes __attribute__((vector_size(32), aligned(1), may_alias));

/* A tap is applied to this many vectors at a time, which stay in registers. */
enum { VECTOR = sizeof(Lanes), BATCH = 8 };

/* `lane` is a constant wherever these are inlined. */

LIFE_INLINE uint32_t get(const void *row, ptrdiff_t i, int lane)
{
    return lane == 1   ? ((const uint8_t *)row)[i]
           : lane == 2 ? ((const uint16_t *)row)[i]
                       : ((const uint32_t *)row)[i];
}

LIFE_INLINE void put(void *row, ptrdiff_t i, uint32_t value, int lane)
{
    if (lane == 1)
        ((uint8_t *)row)[i] = (uint8_t)value;
    else if (lane == 2)
        ((uint16_t *)row)[i] = (uint16_t)value;
    else
        ((uint32_t *)row)[i] = value;
}

LIFE_INLINE Lanes add(Lanes a, Lanes b, int lane)
{
    if (lane == 1)
        return (Lanes)((ByteLanes)a + (ByteLanes)b);
    if (lane == 2)
        return (Lanes)((WordLanes)a + (WordLanes)b);
    return a + b;
}

LIFE_INLINE Lanes subtract(Lanes a, Lanes b, int lane)
{
    if (lane == 1)
        return (Lanes)((ByteLanes)a - (ByteLanes)b);
    if (lane == 2)
        return (Lanes)((WordLanes)a - (WordLanes)b);
    return a - b;
}

LIFE_INLINE Lanes multiply(Lanes a, uint32_t factor, int lane)
{
    if (lane == 1)
        return (Lanes)((ByteLanes)a * (uint8_t)factor);
    if (lane == 2)
        return (Lanes)((WordLanes)a * (uint16_t)factor);
    return a * factor;
}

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

LIFE_INLINE void run_down(char *row, const char *above, int width, int lane)
{
    for (int i = 0; i < width * lane; i += VECTOR)
        *(Lanes *)(row + i) = add(*(Lanes *)(row + i), *(const Lanes *)(above + i), lane);
}

LIFE_INLINE void tabulate_in(const Summing *summing, const uint8_t *cells, int width, int height,
                             char *table, int lane)
{
    const Passes across = summing->plan->across, down = summing->plan->down;
    const ptrdiff_t pitch = summing->stride * lane;
    for (int y = 0; y < height; y++) {
        char *row = table + y * pitch;
        write_values(summing->weights, cells + y * summing->stride, width, row, lane);
        for (int i = 0; i < MAX_LAG && across.lags[i]; i++)
            if (across.lags[i] == 1)
                run_across(row, width, 1, lane);
            else
                run_across(row, width, 2, lane);
    }
    for (int i = 0; i < MAX_LAG && down.lags[i]; i++)
        for (int y = down.lags[i]; y < height; y++)
            run_down(table + y * pitch, table + (y - down.lags[i]) * pitch, width, lane);
}

/* Adds up the taps from the first that share its weight, over `count` vectors in rows of 64 cells.
 * Returns the tap after them. */
LIFE_INLINE const Tap *add_group(const Tap *tap, const Tap *end, const char *table, ptrdiff_t pitch,
                                 Lanes *part, int count, int lane)
{
    const int in_a_row = BLOCK_SIDE * lane / VECTOR;
    const uint32_t weight = tap->weight;
    LIFE_UNROLL
    for (int i = 0; i < count; i++)
        part[i] = (Lanes){0};
    do {
        const char *entry = table + tap->dy * pitch + tap->dx * lane;
        LIFE_UNROLL
        for (int i = 0; i < count; i++)
            part[i] =
                add(part[i], *(const Lanes *)(entry + i / in_a_row * pitch + i % in_a_row * VECTOR),
                    lane);
    } while (++tap < end && tap->weight == weight);
    return tap;
}

/* A lane holds a sum less the least that there can be, so it is never negative. */
LIFE_INLINE void sum_batch(const Summing *summing, Taps taps, const char *table,
                           int32_t *restrict sums, int lane)
{
    const uint32_t least = (uint32_t)summing->weights->least_sum;
    Lanes total[BATCH], part[BATCH];
    Lanes ones = (Lanes){0} + (lane == 1 ? 0x01010101U : lane == 2 ? 0x00010001U : 1);
    for (int i = 0; i < BATCH; i++)
        total[i] = multiply(ones, 0 - least, lane);
    for (const Tap *tap = taps.items, *end = tap + taps.count; tap < end;) {
        uint32_t weight = tap->weight;
        tap = add_group(tap, end, table, summing->stride * lane, part, BATCH, lane);
        LIFE_UNROLL
        for (int i = 0; i < BATCH; i++)
            total[i] = weight == 1 ? add(total[i], part[i], lane)
                       : weight == UINT32_MAX
                           ? subtract(total[i], part[i], lane)
                           : add(total[i], multiply(part[i], weight, lane), lane);
    }
    union {
        uint8_t bytes[BATCH * VECTOR];
        uint16_t words[BATCH * VECTOR / 2];
        uint32_t longs[BATCH * VECTOR / 4];
    } narrow;
    memcpy(&narrow, total, sizeof narrow);
    for (int i = 0; i < BATCH * VECTOR / lane; i++)
        sums[i] = (int32_t)(get(&narrow, i, lane) + least);
}

/* The low and the high halves of each 32 bits have totals of their own, for alternate cells. */
LIFE_INLINE void sum_widening(const Summing *summing, Taps taps, const char *table,
                              int32_t *restrict sums)
{
    enum { COUNT = BLOCK_SIDE * 2 / VECTOR, IS_LITTLE = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ };
    Lanes low[COUNT] = {{0}}, high[COUNT] = {{0}}, part[COUNT];
    for (const Tap *tap = taps.items, *end = tap + taps.count; tap < end;) {
        uint32_t weight = tap->weight;
        const Tap *limit = tap + MIN((size_t)(end - tap), summing->plan->widens_after);
        tap = add_group(tap, limit, table, summing->stride * 2, part, COUNT, 2);
        LIFE_UNROLL
        for (int i = 0; i < COUNT; i++) {
            low[i] += (part[i] & 0xFFFF) * weight;
            high[i] += (part[i] >> 16) * weight;
        }
    }
    int32_t halves[2][BLOCK_SIDE / 2];
    memcpy(halves[!IS_LITTLE], low, sizeof low);
    memcpy(halves[IS_LITTLE], high, sizeof high);
    for (int i = 0; i < BLOCK_SIDE / 2; i++) {
        sums[2 * i] = halves[0][i];
        sums[2 * i + 1] = halves[1][i];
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

LIFE_INLINE void add_up(const Summing *summing, Taps taps, const char *table, int rows,
                        int32_t *sums)
{
    const int lane = summing->plan->lane, step = summing->plan->widens_after ? 1 : SUM_ROWS / lane;
    for (int y = 0; y < rows; y += step) {
        const char *row = table + y * summing->stride * lane;
        if (summing->plan->widens_after)
            sum_widening(summing, taps, row, sums + y * BLOCK_SIDE);
        else if (lane == 1)
            sum_batch(summing, taps, row, sums + y * BLOCK_SIDE, 1);
        else if (lane == 2)
            sum_batch(summing, taps, row, sums + y * BLOCK_SIDE, 2);
        else
            sum_batch(summing, taps, row, sums + y * BLOCK_SIDE, 4);
    }
}

LIFE_TARGET_AVX2 static void tabulate_avx2(const Summing *summing, const uint8_t *cells, int width,
                                           int height, char *table)
{
    tabulate(summing, cells, width, height, table);
}

LIFE_TARGET_AVX2 static void add_up_avx2(const Summing *summing, Taps taps, const char *table,
                                         int rows, int32_t *sums)
{
    add_up(summing, taps, table, rows, sums);
}

void sums_tabulate(const Summing *summing, const uint8_t *cells, int width, int height, void *table)
{
    if (summing->isa == ISA_AVX2)
        tabulate_avx2(summing, cells, width, height, table);
    else
        tabulate(summing, cells, width, height, table);
}

void sums_add_up(const Summing *summing, int weighting, const void *table, int rows, int32_t *sums)
{
    if (summing->isa == ISA_AVX2)
        add_up_avx2(summing, summing->plan->taps[weighting], table, rows, sums);
    else
        add_up(summing, summing->plan->taps[weighting], table, rows, sums);
}
