/* An optional extension: a rule's own code for advancing 64 x 64 cells at once.
 *
 * A kernel must agree with the rule's `next`, which remains the definition. A host may ignore it.
 * Like <life/rule.h>, all of this header stays compatible. It needs GCC or Clang.
 *
 * A tile is one bit plane for each bit of a state, lowest first. A plane is 64 words, a row each,
 * with the leftmost cell in the lowest bit. The rows are interleaved, so that a plane is 16
 * vectors and the cells north and south of one vector are simply the vectors before and after it:
 *
 *     vector  0: rows  0, 16, 32, 48
 *     vector  1: rows  1, 17, 33, 49
 *     ...
 *     vector 15: rows 15, 31, 47, 63
 */
#ifndef LIFE_KERNEL_H
#define LIFE_KERNEL_H

#include <life/rule.h>

#include <string.h>

/* The ids of this extension. The host asks for the best that the processor can run, and for the
 * second only if it has AVX2, BMI1 and POPCNT. */
#define LIFE_KERNEL_PORTABLE "life.kernel/1/portable"
#define LIFE_KERNEL_AVX2 "life.kernel/1/avx2"

typedef struct LifeKernel {
    /* Writes every plane of the next generation of tiles[4] to `out`. `tiles` is the 3x3 block of
     * tiles in reading order. All are aligned to 32 bytes, and `out` overlaps none of the others.
     * Of the outer eight, only the cells that touch tiles[4] mean anything: their other bits may be
     * no state at all, and two may be the same memory. `data` is the rule's. Called from many
     * threads at once. */
    void (*step)(const uint64_t *const tiles[9], uint64_t *out, const void *data);
} LifeKernel;

/* Everything below is a toolkit for writing `step` once, for every instruction set. */

enum { LIFE_PLANE_WORDS = 64, LIFE_VECTORS = 16 };

typedef uint64_t LifeVector __attribute__((vector_size(32), may_alias));

/* Vectors only ever pass between inlined functions, so their calling convention is moot. The
 * warning about it stays off for the rest of the file. */
#pragma GCC diagnostic ignored "-Wpsabi"

#ifdef __clang__
#define LIFE_SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define LIFE_SHUFFLE(a, b, ...) __builtin_shuffle(a, b, __extension__(LifeVector){__VA_ARGS__})
#endif

LIFE_INLINE LifeVector life_load(const uint64_t *tile, int plane, int i)
{
    return ((const LifeVector *)tile)[plane * LIFE_VECTORS + i];
}

LIFE_INLINE void life_store(uint64_t *tile, int plane, int i, LifeVector cells)
{
    ((LifeVector *)tile)[plane * LIFE_VECTORS + i] = cells;
}

/* Like life_load for tiles[3 + column], but `i` may also be -1 (rows -1, 15, 31, 47) or 16 (rows
 * 16, 32, 48, 64), which each borrow one row from the tile above or below. */
LIFE_INLINE LifeVector life_reach(const uint64_t *const tiles[9], int column, int plane, int i)
{
    if (i < 0)
        return LIFE_SHUFFLE(life_load(tiles[3 + column], plane, LIFE_VECTORS - 1),
                            life_load(tiles[column], plane, LIFE_VECTORS - 1), 7, 0, 1, 2);
    if (i >= LIFE_VECTORS)
        return LIFE_SHUFFLE(life_load(tiles[3 + column], plane, 0),
                            life_load(tiles[6 + column], plane, 0), 1, 2, 3, 4);
    return life_load(tiles[3 + column], plane, i);
}

/* One bit for each of 256 cells, and in the same place that of its west and east neighbour. */
typedef struct LifeRow {
    LifeVector west, self, east;
} LifeRow;

/* Vector `i` of a plane of the middle tile, for `i` from -1 to 16. */
LIFE_INLINE LifeRow life_row(const uint64_t *const tiles[9], int plane, int i)
{
    /* Subtracting a sign-extended bit adds it, and that shift can take its operand from memory. */
    typedef int64_t Signed __attribute__((vector_size(32)));
    LifeVector self = life_reach(tiles, 1, plane, i);
    LifeVector west = (LifeVector)((Signed)life_reach(tiles, 0, plane, i) >> 63);
    LifeRow row = {self + self - west, self, self >> 1 | life_reach(tiles, 2, plane, i) << 63};
    return row;
}

LIFE_INLINE LifeRow life_row_or(LifeRow a, LifeRow b)
{
    LifeRow row = {a.west | b.west, a.self | b.self, a.east | b.east};
    return row;
}

LIFE_INLINE LifeRow life_row_xor(LifeRow a, LifeRow b)
{
    LifeRow row = {a.west ^ b.west, a.self ^ b.self, a.east ^ b.east};
    return row;
}

/* A number from 0 to 3 for each cell. */
typedef struct LifeSum {
    LifeVector ones, twos;
} LifeSum;

LIFE_INLINE LifeSum life_add(LifeVector a, LifeVector b, LifeVector c)
{
    LifeSum sum = {a ^ b ^ c, (a & b) | ((a ^ b) & c)};
    return sum;
}

/* For each cell, how many of its eight neighbours are set, in binary. The compiler drops the work
 * for the fields that a kernel does not use. */
typedef struct LifeCount {
    LifeVector ones, twos, fours, eights;
    LifeVector two_or_three; /* twos & ~fours, in fewer instructions */
    LifeVector self;
} LifeCount;

/* Counts neighbours down a tile. Each row is added up once and then serves three vectors. */
typedef struct LifeCounter {
    LifeSum above;
    LifeRow here;
} LifeCounter;

/* Starts from rows -1 and 0. */
LIFE_INLINE LifeCounter life_counter(LifeRow above, LifeRow here)
{
    LifeCounter counter = {life_add(above.west, above.east, above.self), here};
    return counter;
}

/* Takes row i + 1, gives the counts for vector i, and moves down. */
LIFE_INLINE LifeCount life_count(LifeCounter *counter, LifeRow next)
{
    LifeRow here = counter->here;
    LifeSum above = counter->above;
    LifeSum below = life_add(next.west, next.east, next.self);
    LifeSum low = life_add(above.ones, below.ones, here.west ^ here.east);

    /* Four bits of weight two remain, and `fours` is whether two or three of them are set. That is
     * so if the first three are mixed, except that an odd three and no fourth reverses the answer.
     */
    LifeVector beside = here.west & here.east;
    LifeVector far = above.twos ^ below.twos, odd = far ^ beside;
    LifeVector mixed = far | (above.twos ^ beside), twos = odd ^ low.twos;
    LifeCount count = {low.ones,
                       twos,
                       mixed ^ (odd & ~low.twos),
                       odd & low.twos & ~mixed,
                       twos & ~((above.twos & below.twos) | (beside & low.twos)),
                       here.self};

    counter->above = life_add(here.west, here.east, here.self);
    counter->here = next;
    return count;
}

/* Compiles the LIFE_INLINE function `step` for each instruction set, and defines the function
 * `name` to be a LifeRule's `extension`. */
#define LIFE_KERNEL(name, step)                                                           \
    static void name##_portable(const uint64_t *const tiles[9], uint64_t *__restrict out, \
                                const void *data)                                         \
    {                                                                                     \
        step(tiles, out, data);                                                           \
    }                                                                                     \
    LIFE_TARGET_AVX2 static void name##_avx2(const uint64_t *const tiles[9],              \
                                             uint64_t *__restrict out, const void *data)  \
    {                                                                                     \
        step(tiles, out, data);                                                           \
    }                                                                                     \
    static const void *name(const char *id, const void *data)                             \
    {                                                                                     \
        static const LifeKernel portable = {name##_portable}, avx2 = {name##_avx2};       \
        (void)data;                                                                       \
        if (strcmp(id, LIFE_KERNEL_AVX2) == 0)                                            \
            return &avx2;                                                                 \
        return strcmp(id, LIFE_KERNEL_PORTABLE) == 0 ? &portable : NULL;                  \
    }                                                                                     \
    typedef int name##_takes_a_semicolon

#endif
