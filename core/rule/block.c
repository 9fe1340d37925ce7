#include "core/rule/block.h"

#include "core/base/basics.h"

const Block empty_block = {{0}};

Plane block_live(const uint64_t *block, int planes)
{
    Plane live;
    for (int i = 0; i < LIFE_VECTORS; i++)
        life_store(live.words, 0, i, block_live_vector(block, planes, i));
    return live;
}

bool block_is_empty(const uint64_t *block, int planes)
{
    return memcmp(block, empty_block.words, (size_t)planes * PLANE_BYTES) == 0;
}

/* The set bits of each byte. Up to 31 such results can be added before a byte overflows. */
LIFE_INLINE LifeVector vector_count_bytes(LifeVector v)
{
    v -= v >> 1 & 0x5555555555555555;
    v = (v & 0x3333333333333333) + (v >> 2 & 0x3333333333333333);
    return (v + (v >> 4)) & 0x0F0F0F0F0F0F0F0F;
}

LIFE_INLINE int vector_sum_bytes(LifeVector v)
{
    v = (v & 0x00FF00FF00FF00FF) + (v >> 8 & 0x00FF00FF00FF00FF);
    return (int)((v[0] + v[1] + v[2] + v[3]) * 0x0001000100010001 >> 48);
}

int block_population(const uint64_t *block, int planes)
{
    LifeVector bytes = {0};
    for (int i = 0; i < LIFE_VECTORS; i++)
        bytes += vector_count_bytes(block_live_vector(block, planes, i));
    return vector_sum_bytes(bytes);
}

/* Splits the `total` cells of `among`, whose higher bits are those of `state`, by plane `p`. */
static void count_split(const uint64_t *block, int p, const Plane *among, int total, int state,
                        uint64_t counts[MAX_STATES])
{
    if (p < 0 || !total) {
        counts[state] += state ? (uint64_t)total : 0;
        return;
    }
    Plane set, clear;
    for (int i = 0; i < PLANE_WORDS; i++) {
        set.words[i] = among->words[i] & block[p * PLANE_WORDS + i];
        clear.words[i] = among->words[i] ^ set.words[i];
    }
    int with_bit = block_population(set.words, 1);
    count_split(block, p - 1, &set, with_bit, state | 1 << p, counts);
    count_split(block, p - 1, &clear, total - with_bit, state, counts);
}

void block_count(const uint64_t *block, int planes, uint64_t counts[MAX_STATES])
{
    if (planes == 1) {
        counts[1] += (uint64_t)block_population(block, 1);
        return;
    }
    Plane live = block_live(block, planes);
    count_split(block, planes - 1, &live, block_population(live.words, 1), 0, counts);
}

void block_restate(const uint64_t *block, int planes, int states, bool keeps_parity, uint64_t *out)
{
    int highest = states - 1, out_planes = bit_length((uint64_t)highest);
    for (int i = 0; i < PLANE_WORDS; i++) {
        /* Compares 64 states with the highest at once, from the lowest bit up. */
        uint64_t above = 0;
        for (int p = 0; p < MAX(planes, out_planes); p++) {
            uint64_t bits = p < planes ? block[p * PLANE_WORDS + i] : 0;
            above = highest >> p & 1 ? above & bits : above | bits;
        }
        for (int p = 0; p < out_planes; p++)
            out[p * PLANE_WORDS + i] = p < planes ? block[p * PLANE_WORDS + i] & ~above : 0;
        out[i] |= keeps_parity ? above & block[i] : above;
    }
}
