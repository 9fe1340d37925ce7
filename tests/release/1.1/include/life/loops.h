/* The machinery behind <life/rule.h>, which includes it. A rule needs to know none of it. Of the
 * names here, only LIFE_UNROLL, LIFE_INLINE and LIFE_TARGET_AVX2 are for modules to use, and will
 * stay.
 *
 * life_at and life_random are compiled into modules, so what they do never changes. The loops are
 * an extension: a host that no longer knows their id calls the rule's function itself. */
#include <life/rule.h>

#ifndef LIFE_LOOPS_H
#define LIFE_LOOPS_H

/* For the rest of a module's file. Products and sums are never fused, so that floats come out the
 * same on every processor; and floats never trap, so that they can be vector code under an `if`. */
#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(LIFE_HOST)
#pragma GCC optimize("fp-contract=off", "no-trapping-math")
#endif

/* A read past the range is noted for the checker, and gives the cell's own state. */
static inline uint8_t life_at(LifeCell *cell, int dx, int dy)
{
    cell->host.has_looked = 1;
#ifdef __GNUC__
    /* The nearest cells are loaded beforehand: a load under an `if` cannot become vector code. */
    if (__builtin_constant_p(dx) && __builtin_constant_p(dy) && dx >= -1 && dx <= 1 && dy >= -1 &&
        dy <= 1)
        return cell->host.around[4 + dx + 3 * dy];
#endif
    int range = cell->host.range;
    int is_near = (dx >= -range) & (dx <= range) & (dy >= -range) & (dy <= range);
    cell->host.stray_dx = is_near ? cell->host.stray_dx : dx;
    cell->host.stray_dy = is_near ? cell->host.stray_dy : dy;
    return cell->host.self[is_near ? dy * cell->host.stride + dx : 0];
}

#define LIFE_RANDOM_STEP 0x9E3779B9u
#define LIFE_RANDOM_FIRST 0x21F0AAADu
#define LIFE_RANDOM_SECOND 0x735A2D97u

/* The host hashes the seed, the generation and the place into a counter and a key. Each draw steps
 * the counter and scrambles it, in 32 bits so that a vector holds many. */
static inline float life_random(LifeCell *cell)
{
    uint32_t bits = cell->host.counter += LIFE_RANDOM_STEP;
    bits = (bits ^ bits >> 16) * LIFE_RANDOM_FIRST ^ cell->host.key;
    bits = (bits ^ bits >> 15) * LIFE_RANDOM_SECOND;
    return (float)(int32_t)(bits >> 8) * (1.0f / 16777216);
}

#ifdef __GNUC__

#define LIFE_LOOPS_PORTABLE "life.loops/1/portable"
#define LIFE_LOOPS_AVX2 "life.loops/1/avx2"

enum { LIFE_SHEET_SIDE = 64 };

/* Rows of cells to advance, a byte each. Under a block rule, rows and columns are of blocks. */
typedef struct LifeSheet {
    const uint8_t *cells; /* the top left one; those within range of any can be read too */
    ptrdiff_t stride;
    int32_t width, height; /* the width is LIFE_SHEET_SIDE, but for blocks */
    int32_t range, total, generation;
    uint8_t highest; /* a state above it becomes 0 */
    const void *data;
    float params[LIFE_MAX_PARAMS];
    const int32_t *sums; /* LIFE_SHEET_SIDE for each row */
    int32_t x[LIFE_SHEET_SIDE], y[LIFE_SHEET_SIDE];
    uint32_t column_counters[LIFE_SHEET_SIDE], row_counters[LIFE_SHEET_SIDE];
    uint32_t row_keys[LIFE_SHEET_SIDE];
} LifeSheet;

typedef struct LifeLoops {
    const LifeRule *model; /* whose function it has inlined */

    /* A row of `out` has LIFE_SHEET_SIDE cells, or twice as many under a block rule. */
    void (*run)(const LifeSheet *sheet, uint8_t *out);
} LifeLoops;

#define LIFE_INLINE static inline __attribute__((always_inline))
#define LIFE_UNROLL _Pragma("GCC unroll 16")

LIFE_INLINE void life_gather(uint8_t around[9], const uint8_t *self, ptrdiff_t stride)
{
    around[0] = self[-stride - 1], around[1] = self[-stride], around[2] = self[-stride + 1];
    around[3] = self[-1], around[4] = self[0], around[5] = self[1];
    around[6] = self[stride - 1], around[7] = self[stride], around[8] = self[stride + 1];
}

/* Once the rule is inlined, the compiler drops whatever it does not read. */
LIFE_INLINE void life_visit(LifeCell *cell, const LifeSheet *sheet, const uint8_t *self, int column,
                            int row)
{
    cell->state = *self;
    cell->sum = sheet->sums[row * LIFE_SHEET_SIDE + column];
    cell->total = sheet->total;
    cell->params = sheet->params;
    cell->data = sheet->data;
    cell->x = sheet->x[column];
    cell->y = sheet->y[row];
    cell->generation = sheet->generation;
    cell->host.self = self;
    cell->host.stride = sheet->stride;
    cell->host.range = sheet->range;
    cell->host.stray_dx = cell->host.stray_dy = cell->host.has_looked = 0;
    cell->host.counter = sheet->column_counters[column] + sheet->row_counters[row];
    cell->host.key = sheet->row_keys[row];
    life_gather(cell->host.around, self, sheet->stride);
}

LIFE_INLINE uint8_t life_bound(uint8_t state, uint8_t highest)
{
    return state <= highest ? state : 0;
}

/* The parameters are a local copy, which is safe to read under an `if`. A range that is a constant
 * takes the test out of life_at. */
LIFE_INLINE void life_run_row(const LifeRule *rule, const LifeSheet *sheet, const float *params,
                              int row, uint8_t *out)
{
    const int side = rule->block ? 2 : 1, width = rule->block ? sheet->width : LIFE_SHEET_SIDE;
    const uint8_t *cells = sheet->cells + row * side * sheet->stride, highest = sheet->highest;
    for (int column = 0; column < width; column++) {
        LifeCell cell;
        life_visit(&cell, sheet, cells + column * side, column, row);
        cell.params = params;
        if (rule->range && !rule->range_for)
            cell.host.range = (int32_t)rule->range;
        if (rule->block) {
            const uint8_t *was = cell.host.around;
            uint8_t four[4] = {was[4], was[5], was[7], was[8]};
            rule->block(four, &cell);
            out[2 * column] = life_bound(four[0], highest);
            out[2 * column + 1] = life_bound(four[1], highest);
            out[2 * LIFE_SHEET_SIDE + 2 * column] = life_bound(four[2], highest);
            out[2 * LIFE_SHEET_SIDE + 2 * column + 1] = life_bound(four[3], highest);
        } else if (rule->update) {
            out[column] = life_bound(rule->update(&cell), highest);
        } else if (rule->next) {
            uint8_t nine[9];
            life_gather(nine, cells + column, sheet->stride);
            out[column] = life_bound(rule->next(nine, sheet->data), highest);
        }
    }
}

LIFE_INLINE void life_run_sheet(const LifeRule *rule, const LifeSheet *sheet, uint8_t *out)
{
    float params[LIFE_MAX_PARAMS];
    __builtin_memcpy(params, sheet->params, sizeof params);
    for (int row = 0; row < sheet->height; row++)
        life_run_row(rule, sheet, params, row, out + row * (rule->block ? 4 : 1) * LIFE_SHEET_SIDE);
}

/* Vector code even under a plain -O2. The passes that are left out would move loads under an `if`,
 * or give a loop more than one way round. */
#ifdef __clang__
#define LIFE_VECTORIZE __attribute__((flatten))
#else
#define LIFE_VECTORIZE \
    __attribute__((flatten, optimize("O3", "no-tree-sink", "no-thread-jumps", "no-split-paths")))
#endif

#if defined(__x86_64__) || defined(__i386__)
#define LIFE_TARGET_AVX2 __attribute__((target("avx2,bmi,popcnt")))
#else
#define LIFE_TARGET_AVX2
#endif

/* Only the compiler knows the length of an array, so it is asked to warn of one that is short. */
#if defined(__OPTIMIZE__) && !defined(__clang__) && !defined(LIFE_HOST)
__attribute__((noipa, unused,
               warning(".colors or .state_names has fewer entries than .states"))) static void
life_table_is_short(void)
{
}
#define LIFE_CHECK_TABLE(rule, table)                                                  \
    if ((rule).table &&                                                                \
        __builtin_object_size((rule).table, 0) / sizeof *(rule).table < (rule).states) \
    life_table_is_short()
#else
#define LIFE_CHECK_TABLE(rule, table) (void)0
#endif

#define LIFE_DEFINE_LOOPS(name, rule)                                                   \
    LIFE_VECTORIZE static void name##_portable(const LifeSheet *__restrict life_sheet,  \
                                               uint8_t *__restrict life_out)            \
    {                                                                                   \
        life_run_sheet(&(rule), life_sheet, life_out);                                  \
    }                                                                                   \
    LIFE_VECTORIZE LIFE_TARGET_AVX2 static void name##_avx2(                            \
        const LifeSheet *__restrict life_sheet, uint8_t *__restrict life_out)           \
    {                                                                                   \
        life_run_sheet(&(rule), life_sheet, life_out);                                  \
    }                                                                                   \
    static const void *name(const char *life_id, const void *life_data)                 \
    {                                                                                   \
        static const LifeLoops life_loops[] = {{&(rule), name##_portable},              \
                                               {&(rule), name##_avx2}};                 \
        (void)life_data;                                                                \
        LIFE_CHECK_TABLE(rule, colors);                                                 \
        LIFE_CHECK_TABLE(rule, state_names);                                            \
        if (__builtin_strcmp(life_id, LIFE_LOOPS_AVX2) == 0)                            \
            return &life_loops[1];                                                      \
        return __builtin_strcmp(life_id, LIFE_LOOPS_PORTABLE) == 0 ? life_loops : NULL; \
    }

#else

#define LIFE_UNROLL
#define LIFE_DEFINE_LOOPS(name, rule)                                   \
    static const void *name(const char *life_id, const void *life_data) \
    {                                                                   \
        (void)life_id, (void)life_data, (void)(rule);                   \
        return NULL;                                                    \
    }

#endif
#endif
