#include "core/rule/sheet/bytes.h"

#include "core/base/basics.h"

#if defined(__x86_64__) || defined(__i386__)
#include <immintrin.h>
#define HAS_AVX2
#endif

#define LOW_BITS UINT64_C(0x0101010101010101)

/* block_row as a table, which takes fewer instructions. */
#define FOUR_ROWS(first) (first), (first) + 4, (first) + 8, (first) + 12
#define SIXTEEN_ROWS(first) \
    FOUR_ROWS(first), FOUR_ROWS((first) + 16), FOUR_ROWS((first) + 32), FOUR_ROWS((first) + 48)
static const uint8_t words_of_rows[BLOCK_SIDE] = {SIXTEEN_ROWS(0), SIXTEEN_ROWS(1), SIXTEEN_ROWS(2),
                                                  SIXTEEN_ROWS(3)};

static uint64_t little_endian(uint64_t bytes)
{
    return __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? bytes : __builtin_bswap64(bytes);
}

/* Eight bits as eight bytes of 0 or 1. Each byte of the product keeps its own bit of the copy that
 * it has, and the addition carries that bit to the top. */
static uint64_t spread(uint64_t bits)
{
    return (((bits & 0xFF) * LOW_BITS & 0x8040201008040201) + 0x7F * LOW_BITS) >> 7 & LOW_BITS;
}

/* The reverse. The product has each byte's bit at its own place in the top byte. */
static uint64_t squeeze(uint64_t bytes)
{
    return (bytes & LOW_BITS) * 0x0102040810204080 >> 56;
}

/* A single column, as beside a block under a rule of range 1, is taken from all rows at once. */
LIFE_INLINE void unpack_column(const uint64_t *block, int planes, Cut cut, uint8_t *cells,
                               ptrdiff_t stride)
{
    Plane states;
    for (int i = 0; i < LIFE_VECTORS; i++) {
        LifeVector state = {0};
        for (int p = planes - 1; p >= 0; p--)
            state = state + state + (life_load(block, p, i) >> cut.x & 1);
        life_store(states.words, 0, i, state);
    }
    for (int y = 0; y < cut.height; y++)
        cells[y * stride] = (uint8_t)states.words[words_of_rows[cut.y + y]];
}

static bool is_column(Cut cut)
{
    return cut.width == 1 && cut.height > LIFE_VECTORS;
}

static void unpack_portable(const uint64_t *block, int planes, Cut cut, uint8_t *cells,
                            ptrdiff_t stride)
{
    for (int y = 0; y < cut.height; y++)
        for (int x = 0; x < cut.width; x += 8) {
            uint64_t bytes = 0;
            for (int p = 0; p < planes; p++)
                bytes |= spread(block[p * PLANE_WORDS + words_of_rows[cut.y + y]] >> (cut.x + x))
                         << p;
            bytes = little_endian(bytes);
            memcpy(cells + y * stride + x, &bytes, sizeof bytes);
        }
}

static void pack_portable(const uint8_t *cells, ptrdiff_t stride, int top, int rows,
                          uint64_t *block, int planes)
{
    for (int y = 0; y < rows; y++) {
        uint64_t bytes[BLOCK_SIDE / 8];
        memcpy(bytes, cells + y * stride, sizeof bytes);
        for (int p = 0; p < planes; p++) {
            uint64_t row = 0;
            for (int i = 0; i < LENGTH(bytes); i++)
                row |= squeeze(little_endian(bytes[i]) >> p) << 8 * i;
            block[p * PLANE_WORDS + words_of_rows[top + y]] = row;
        }
    }
}

#ifdef HAS_AVX2

/* Doubles 32 states and adds a bit to each. Every byte takes the byte of `row` that `source` names,
 * and then its own bit of that, as 0 or -1. */
LIFE_TARGET_AVX2 LIFE_INLINE __m256i shift_in(__m256i states, __m256i row, __m256i source)
{
    const __m256i own = _mm256_set1_epi64x((long long)0x8040201008040201);
    __m256i bits = _mm256_cmpeq_epi8(_mm256_shuffle_epi8(row, source) & own, own);
    return _mm256_sub_epi8(_mm256_add_epi8(states, states), bits);
}

LIFE_TARGET_AVX2 LIFE_INLINE void unpack_rows(const uint64_t *block, int planes, Cut cut,
                                              uint8_t *cells, ptrdiff_t stride, bool is_wide)
{
    const __m256i first = _mm256_setr_epi64x(0, LOW_BITS, 2 * LOW_BITS, 3 * LOW_BITS);
    const __m256i second = _mm256_add_epi8(first, _mm256_set1_epi8(4));
    const __m256i shift = _mm256_set1_epi64x(cut.x);
    UNROLL(2)
    for (int y = 0; y < cut.height; y++, cells += stride) {
        const uint64_t *words = block + words_of_rows[cut.y + y];
        __m256i left = {0}, right = {0};
        for (int p = planes - 1; p >= 0; p--) {
            __m256i row = _mm256_set1_epi64x((long long)words[p * PLANE_WORDS]);
            row = _mm256_srlv_epi64(row, shift);
            left = shift_in(left, row, first);
            right = shift_in(right, row, second);
        }
        _mm256_storeu_si256((void *)cells, left);
        if (is_wide)
            _mm256_storeu_si256((void *)(cells + 32), right);
    }
}

/* Takes the same byte in vector `y` of eight planes as a square of bits, and transposes it. A byte
 * of v[i] is then the state of the i-th of its eight cells. */
LIFE_INLINE void transpose_bits(const uint64_t *block, int planes, int y, LifeVector v[8])
{
    static const uint8_t masks[] = {[1] = 0x55, [2] = 0x33, [4] = 0x0F};
    LIFE_UNROLL
    for (int p = 0; p < 8; p++)
        v[p] = p < planes ? life_load(block, p, y) : (LifeVector){0};
    LIFE_UNROLL
    for (int step = 1; step < 8; step *= 2) {
        LIFE_UNROLL
        for (int i = 0; i < 8; i++) {
            if (i & step)
                continue;
            LifeVector odd = (v[i] >> step ^ v[i + step]) & masks[step] * LOW_BITS;
            v[i] ^= odd << step;
            v[i + step] ^= odd;
        }
    }
}

/* Three times over, this takes a byte from each of the eight vectors in turn. */
LIFE_TARGET_AVX2 LIFE_INLINE void riffle_bytes(LifeVector v[8])
{
    LifeVector mixed[8];
    LIFE_UNROLL
    for (int i = 0; i < 4; i++) {
        mixed[2 * i] = (LifeVector)_mm256_unpacklo_epi8((__m256i)v[i], (__m256i)v[i + 4]);
        mixed[2 * i + 1] = (LifeVector)_mm256_unpackhi_epi8((__m256i)v[i], (__m256i)v[i + 4]);
    }
    LIFE_UNROLL
    for (int i = 0; i < 8; i++)
        v[i] = mixed[i];
}

/* A whole block, by the four rows that share a vector. */
LIFE_TARGET_AVX2 LIFE_INLINE void unpack_block(const uint64_t *block, int planes, uint8_t *cells,
                                               ptrdiff_t stride)
{
    ptrdiff_t lane = LIFE_VECTORS * stride;
    for (int y = 0; y < LIFE_VECTORS; y++, cells += stride) {
        LifeVector v[8];
        transpose_bits(block, planes, y, v);
        riffle_bytes(v), riffle_bytes(v), riffle_bytes(v);
        LIFE_UNROLL
        for (int i = 0; i < 8; i += 2) {
            uint8_t *half = cells + i / 4 * lane + i % 4 * 16;
            __m256i left = (__m256i)v[i], right = (__m256i)v[i + 1];
            _mm256_storeu_si256((void *)half, _mm256_permute2x128_si256(left, right, 0x20));
            _mm256_storeu_si256((void *)(half + 2 * lane),
                                _mm256_permute2x128_si256(left, right, 0x31));
        }
    }
}

LIFE_TARGET_AVX2 LIFE_INLINE void unpack_planes(const uint64_t *block, int planes, Cut cut,
                                                uint8_t *cells, ptrdiff_t stride)
{
    if (is_column(cut))
        unpack_column(block, planes, cut, cells, stride);
    else if (planes > 1 && cut.width == BLOCK_SIDE && cut.height == BLOCK_SIDE)
        unpack_block(block, planes, cells, stride);
    else if (cut.width > 32)
        unpack_rows(block, planes, cut, cells, stride, true);
    else
        unpack_rows(block, planes, cut, cells, stride, false);
}

LIFE_TARGET_AVX2 LIFE_INLINE void pack_planes(const uint8_t *cells, ptrdiff_t stride, int top,
                                              int rows, uint64_t *block, int planes)
{
    UNROLL(2)
    for (int y = 0; y < rows; y++, cells += stride) {
        uint64_t *words = block + words_of_rows[top + y];
        __m256i left = _mm256_loadu_si256((const void *)cells);
        __m256i right = _mm256_loadu_si256((const void *)(cells + 32));
        for (int p = 0; p < planes; p++)
            words[p * PLANE_WORDS] =
                (uint32_t)_mm256_movemask_epi8(_mm256_slli_epi16(left, 7 - p)) |
                (uint64_t)(uint32_t)_mm256_movemask_epi8(_mm256_slli_epi16(right, 7 - p)) << 32;
    }
}

/* Each number of planes gets a copy of the code in which it is a constant. */

LIFE_TARGET_AVX2 static void unpack_avx2(const uint64_t *block, int planes, Cut cut, uint8_t *cells,
                                         ptrdiff_t stride)
{
    LIFE_UNROLL
    for (int count = 1; count <= MAX_PLANES; count++)
        if (count == planes)
            unpack_planes(block, count, cut, cells, stride);
}

LIFE_TARGET_AVX2 static void pack_avx2(const uint8_t *cells, ptrdiff_t stride, int top, int rows,
                                       uint64_t *block, int planes)
{
    LIFE_UNROLL
    for (int count = 1; count <= MAX_PLANES; count++)
        if (count == planes)
            pack_planes(cells, stride, top, rows, block, count);
}

#else
#define unpack_avx2 unpack_portable
#define pack_avx2 pack_portable
#endif

void bytes_unpack(Isa isa, const uint64_t *block, int planes, Cut cut, uint8_t *cells,
                  ptrdiff_t stride)
{
    if (isa == ISA_PORTABLE && is_column(cut))
        unpack_column(block, planes, cut, cells, stride);
    else
        (isa == ISA_AVX2 ? unpack_avx2 : unpack_portable)(block, planes, cut, cells, stride);
}

void bytes_pack(Isa isa, const uint8_t *cells, ptrdiff_t stride, int top, int rows, uint64_t *block,
                int planes)
{
    (isa == ISA_AVX2 ? pack_avx2 : pack_portable)(cells, stride, top, rows, block, planes);
}
