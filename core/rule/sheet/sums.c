#include "core/rule/sheet/sums.h"

#include "core/rule/sheet/lanes.h"

#if defined(__x86_64__) || defined(__i386__)
#include <immintrin.h>
#define HAS_AVX2
#endif

/* A tap is applied to this many vectors at a time, which stay in registers. */
enum { BATCH = 8 };

/* Adds up a group of taps, over `count` vectors in rows of 64 cells. The compiler keeps the sums in
 * place only if they have the type of their lanes throughout. */
#define ADD_GROUP(Type)                                                                           \
    {                                                                                             \
        Type sums[BATCH] = {{0}};                                                                 \
        do {                                                                                      \
            const char *entry = table + tap->dy * pitch + (ptrdiff_t)tap->dx * lane;              \
            LIFE_UNROLL                                                                           \
            for (int i = 0; i < count; i++)                                                       \
                sums[i] += *(const Type *)(entry + i / in_a_row * pitch + i % in_a_row * VECTOR); \
        } while (++tap < end);                                                                    \
        LIFE_UNROLL                                                                               \
        for (int i = 0; i < count; i++)                                                           \
            part[i] = (Lanes)sums[i];                                                             \
    }

LIFE_INLINE void add_group(const Tap *tap, const Tap *end, const char *table, ptrdiff_t pitch,
                           Lanes *part, int count, int lane)
{
    const int in_a_row = BLOCK_SIDE * lane / VECTOR;
    if (lane == 1)
        ADD_GROUP(ByteLanes)
    else if (lane == 2)
        ADD_GROUP(WordLanes)
    else
        ADD_GROUP(Lanes)
}

/* The sums wrap around in their lanes. Often all the taps are in one group, with a weight of 1. */
LIFE_INLINE void sum_batch(const Summing *summing, const Taps *taps, const char *table,
                           Lanes total[BATCH], int lane)
{
    const Tap *tap = taps->items;
    const TapGroup *it = taps->groups, *end = it + taps->group_count;
    LIFE_UNROLL
    for (int i = 0; i < BATCH; i++)
        total[i] = (Lanes){0};
    if (it < end && it->weight == 1) {
        add_group(tap, tap + it->count, table, summing->stride * lane, total, BATCH, lane);
        tap += it++->count;
    }
    for (; it < end; tap += it++->count) {
        Lanes part[BATCH];
        uint32_t weight = it->weight;
        add_group(tap, tap + it->count, table, summing->stride * lane, part, BATCH, lane);
        LIFE_UNROLL
        for (int i = 0; i < BATCH; i++)
            if (weight == UINT32_MAX)
                total[i] = subtract(total[i], part[i], lane);
            else
                total[i] = add(total[i], multiply(part[i], weight, lane), lane);
    }
}

LIFE_INLINE void sum_in_lanes(const Summing *summing, const Taps *taps, const char *table,
                              int32_t *restrict sums, int lane)
{
    const uint32_t least = (uint32_t)summing->weights->least_sum;
    Lanes total[BATCH];
    union {
        uint8_t bytes[BATCH * VECTOR];
        uint16_t words[BATCH * VECTOR / 2];
        uint32_t longs[BATCH * VECTOR / 4];
    } narrow;
    sum_batch(summing, taps, table, total, lane);
    memcpy(&narrow, total, sizeof narrow);
    for (int i = 0; i < BATCH * VECTOR / lane; i++)
        sums[i] =
            (int32_t)(least + ((get(&narrow, i, lane) - least) & (uint32_t)low_bits(8 * lane)));
}

/* The low and the high halves of each 32 bits have totals of their own, for alternate cells. */
typedef struct {
    Lanes low, high;
} Halves;

LIFE_INLINE void widen(Halves *total, const Lanes *part, uint32_t weight)
{
    total->low += (*part & 0xFFFF) * weight;
    total->high += (*part >> 16) * weight;
}

#ifdef HAS_AVX2
/* For a weight of 16 bits. One instruction multiplies both halves and adds them, so one is given 0.
 */
LIFE_TARGET_AVX2 static inline void widen_avx2(Halves *total, const Lanes *part, uint32_t weight)
{
    __m256i low = _mm256_set1_epi32((int)(weight & 0xFFFF));
    total->low += (Lanes)_mm256_madd_epi16((__m256i)*part, low);
    total->high += (Lanes)_mm256_madd_epi16((__m256i)*part, _mm256_slli_epi32(low, 16));
}
#else
#define widen_avx2 widen
#endif

LIFE_INLINE void sum_widening(const Taps *taps, const char *table, ptrdiff_t pitch,
                              int32_t *restrict sums, Isa isa)
{
    enum { COUNT = BLOCK_SIDE * 2 / VECTOR, IS_LITTLE = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ };
    Halves total[COUNT] = {{{0}, {0}}};
    const Tap *tap = taps->items;
    for (const TapGroup *it = taps->groups; it < taps->groups + taps->group_count;
         tap += it++->count) {
        Lanes part[COUNT];
        add_group(tap, tap + it->count, table, pitch, part, COUNT, 2);
        LIFE_UNROLL
        for (int i = 0; i < COUNT; i++)
            if (isa == ISA_AVX2)
                widen_avx2(&total[i], &part[i], it->weight);
            else
                widen(&total[i], &part[i], it->weight);
    }
    int32_t halves[2][BLOCK_SIDE / 2];
    LIFE_UNROLL
    for (int i = 0; i < COUNT; i++) {
        *(Lanes *)&halves[!IS_LITTLE][i * VECTOR / 4] = total[i].low;
        *(Lanes *)&halves[IS_LITTLE][i * VECTOR / 4] = total[i].high;
    }
    for (int i = 0; i < BLOCK_SIDE / 2; i++) {
        sums[2 * i] = halves[0][i];
        sums[2 * i + 1] = halves[1][i];
    }
}

LIFE_INLINE void sum_folded(const Summing *summing, const Taps *taps, const char *table,
                            int32_t *restrict sums, Isa isa)
{
    alignas(64) uint16_t folds[MAX_FOLDED_RANGE + 1][FOLD_STRIDE];
    const int range = summing->weights->range;
    const ptrdiff_t pitch = 2 * summing->stride;
    for (int dy = 0; dy <= range; dy++)
        for (int x = 0; x < BLOCK_SIDE + 2 * range; x += VECTOR / 2) {
            const char *entry = table + 2 * (ptrdiff_t)(x - range);
            WordLanes fold = *(const WordLanes *)(entry + dy * pitch);
            if (dy)
                fold += *(const WordLanes *)(entry - dy * pitch);
            *(WordLanes *)&folds[dy][x] = fold;
        }
    sum_widening(taps, (const char *)folds + 2 * range, 0, sums, isa);
}

LIFE_INLINE void add_up(const Summing *summing, const Taps *taps, const char *table, int rows,
                        int32_t *sums, Isa isa)
{
    const SumPlan *plan = summing->plan;
    const int lane = plan->lane, step = plan->widens_after ? 1 : SUM_ROWS / lane;
    for (int y = 0; y < rows; y += step, sums += step * BLOCK_SIDE) {
        const char *row = table + y * summing->stride * lane;
        if (plan->is_folded)
            sum_folded(summing, taps, row, sums, isa);
        else if (plan->widens_after)
            sum_widening(taps, row, 2 * summing->stride, sums, isa);
        else if (lane == 1)
            sum_in_lanes(summing, taps, row, sums, 1);
        else if (lane == 2)
            sum_in_lanes(summing, taps, row, sums, 2);
        else
            sum_in_lanes(summing, taps, row, sums, 4);
    }
}

LIFE_INLINE void judge(const Summing *summing, Spans spans, const char *table, const uint8_t *cells,
                       int rows, uint8_t *restrict out)
{
    const ptrdiff_t stride = summing->stride;
    const ByteLanes none = {0}, first = none + spans.first[0], extent = none + spans.extent[0];
    const ByteLanes firsts_differ = first ^ spans.first[1],
                    extents_differ = extent ^ spans.extent[1];
    for (int y = 0; y < rows; y += SUM_ROWS, out += BATCH * VECTOR) {
        Lanes total[BATCH];
        sum_batch(summing, summing->plan->taps, table + y * stride, total, 1);
        LIFE_UNROLL
        for (int i = 0; i < BATCH; i++) {
            ByteLanes is_alive =
                -*(const ByteLanes *)(cells + (y + i / 2) * stride + i % 2 * VECTOR);
            ByteLanes beyond = (ByteLanes)total[i] - (first ^ (is_alive & firsts_differ));
            ((ByteLanes *)out)[i] =
                (ByteLanes)(beyond <= (extent ^ (is_alive & extents_differ))) & 1;
        }
    }
}

LIFE_TARGET_AVX2 static void judge_avx2(const Summing *summing, Spans spans, const char *table,
                                        const uint8_t *cells, int rows, uint8_t *out)
{
    judge(summing, spans, table, cells, rows, out);
}

LIFE_TARGET_AVX2 static void add_up_avx2(const Summing *summing, const Taps *taps,
                                         const char *table, int rows, int32_t *sums)
{
    add_up(summing, taps, table, rows, sums, ISA_AVX2);
}

void sums_add_up(const Summing *summing, int weighting, const void *table, int rows, int32_t *sums)
{
    if (summing->isa == ISA_AVX2)
        add_up_avx2(summing, &summing->plan->taps[weighting], table, rows, sums);
    else
        add_up(summing, &summing->plan->taps[weighting], table, rows, sums, ISA_PORTABLE);
}

void sums_judge(const Summing *summing, Spans spans, const void *table, const uint8_t *cells,
                int rows, uint8_t *out)
{
    if (summing->isa == ISA_AVX2)
        judge_avx2(summing, spans, table, cells, rows, out);
    else
        judge(summing, spans, table, cells, rows, out);
}
