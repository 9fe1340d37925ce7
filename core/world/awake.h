/* Which tiles or chips take part in the next step: a byte for each, of 0 or 1, so that waking one
 * is a plain store. */
#pragma once

#include "core/base/basics.h"

#include <string.h>

/* The bytes are read in groups of this many, so there must be room for whole groups. */
enum { AWAKE_GROUP = 64 };

/* Eight bytes of 0 or 1, in the order of memory, as eight bits. The product has a copy of each byte
 * shifted to its own place in the top byte, and no two copies meet anywhere. */
static inline uint64_t awake_bits(uint64_t bytes)
{
    return bytes * (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? 0x0102040810204080
                                                              : 0x8040201008040201) >>
           56;
}

/* Moves those that are awake into the queue, and returns how many there are. */
static inline uint32_t awake_enqueue(uint8_t *awake, uint32_t count, uint32_t *queue)
{
    uint32_t queued = 0;
    for (uint32_t first = 0; first < count; first += AWAKE_GROUP) {
        uint64_t words[AWAKE_GROUP / 8], any = 0, bits = 0;
        memcpy(words, awake + first, sizeof words);
        for (int i = 0; i < LENGTH(words); i++)
            any |= words[i];
        if (!any)
            continue;
        memset(awake + first, 0, sizeof words);
        for (int i = 0; i < LENGTH(words); i++)
            bits |= awake_bits(words[i]) << 8 * i;
        for (; bits; bits &= bits - 1)
            queue[queued++] = first + (uint32_t)__builtin_ctzll(bits);
    }
    return queued;
}
