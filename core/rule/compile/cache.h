/* A plain rule that has no circuit, a cell at a time, with a memory of its answers. Any thread may
 * use it. */
#pragma once

#include "core/rule/block.h"

#include <stdatomic.h>

typedef struct Cache {
    const LifeRule *rule;
    _Atomic uint64_t *entries;
} Cache;

/* The rule must have `next`, and outlive it. NULL if there is no memory. */
Cache *cache_new(const LifeRule *rule);
void cache_free(Cache *cache);

/* An entry is a single word, so a thread never sees half of one. Multiplying the eight neighbours
 * by an odd number loses nothing, and the product's top bits pick the slot, so the entry need only
 * keep the rest of it:   | rest of the product: 46 | 1 | self: 8 | answer: 8 |
 */
enum { CACHE_SLOT_BITS = 18 };

uint8_t cache_miss(const Cache *cache, const uint8_t *self, ptrdiff_t stride, size_t slot,
                   uint64_t tag);

static inline uint64_t cache_three_bytes(const uint8_t *first)
{
    uint32_t four;
    memcpy(&four, first, sizeof four);
    return __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? four & 0xFFFFFF : four >> 8;
}

/* The next state of a cell among rows of bytes. The byte past each east neighbour is read too. */
static inline uint8_t cache_next(const Cache *cache, const uint8_t *self, ptrdiff_t stride)
{
    uint64_t neighbours = cache_three_bytes(self - stride - 1) | (uint64_t)self[-1] << 24 |
                          cache_three_bytes(self + stride - 1) << 32 | (uint64_t)self[1] << 56;
    uint64_t product = (neighbours ^ neighbours >> 29 ^ *self * 0x9E3779B1u) * 0xD6E8FEB86659FD93;
    uint64_t tag = product << CACHE_SLOT_BITS | 1 << 16 | (uint64_t)*self << 8;
    size_t slot = product >> (64 - CACHE_SLOT_BITS);
    uint64_t entry = atomic_load_explicit(&cache->entries[slot], memory_order_relaxed);
    return (entry ^ tag) >> 8 ? cache_miss(cache, self, stride, slot, tag) : (uint8_t)entry;
}
