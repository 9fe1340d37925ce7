#include "core/rule/compile/cache.h"

#include "core/base/basics.h"
#include "core/rule/block.h"

#include <stdatomic.h>
#include <stdlib.h>

/* An entry is a single word, so a thread never sees half of one. Multiplying the eight neighbours
 * by an odd number loses nothing, and the product's top bits pick the slot, so the entry need only
 * keep the rest of it:   | rest of the product: 46 | 1 | self: 8 | answer: 8 |
 */
enum { SLOT_BITS = 18, RING_SIDE = BLOCK_SIDE + 2 };

struct Cache {
    const LifeRule *rule;
    int planes;
    bool fills_void;
    _Atomic uint64_t *entries;
};

/* A block and the ring of cells around it: a byte a cell, and which cells have life beside them. */
typedef struct {
    uint8_t states[RING_SIDE][RING_SIDE + 6];
    uint64_t near_life[RING_SIDE];
} Unpacked;

Cache *cache_new(const LifeRule *rule)
{
    Cache *cache = malloc(sizeof *cache);
    if (!cache)
        return NULL;
    *cache = (Cache){rule, bit_length(rule->states - 1),
                     rule->next((const uint8_t[9]){0}, rule->data) != 0,
                     calloc(1 << SLOT_BITS, sizeof *cache->entries)};
    if (cache->entries)
        return cache;
    free(cache);
    return NULL;
}

void cache_free(Cache *cache)
{
    if (cache)
        free(cache->entries);
    free(cache);
}

static void unpack_row(const uint64_t *const blocks[9], int planes, int y, Unpacked *cells)
{
    const uint64_t *const *three = &blocks[y < 0 ? 0 : y < BLOCK_SIDE ? 3 : 6];
    uint8_t *states = cells->states[y + 1];
    memset(states, 0, sizeof cells->states[0]);
    uint64_t near_life = 0;
    for (int p = 0; p < planes; p++) {
        int word = p * PLANE_WORDS + block_row(y & (BLOCK_SIDE - 1));
        uint64_t west = three[0][word] >> 63, row = three[1][word], east = three[2][word] & 1;
        near_life |= west | row << 1 | row | row >> 1 | east << 63;
        states[0] |= (uint8_t)(west << p);
        states[RING_SIDE - 1] |= (uint8_t)(east << p);
        for (; row; row &= row - 1)
            states[1 + __builtin_ctzll(row)] |= (uint8_t)(1 << p);
    }
    cells->near_life[y + 1] = near_life;
}

static uint64_t three_bytes(const uint8_t *bytes)
{
    return (uint64_t)(bytes[0] | bytes[1] << 8 | bytes[2] << 16);
}

static uint8_t next_state(const Cache *cache, const Unpacked *cells, int x, int y)
{
    const uint8_t *above = &cells->states[y][x], *here = &cells->states[y + 1][x];
    const uint8_t *below = &cells->states[y + 2][x];
    uint64_t neighbours = three_bytes(above) | three_bytes(below) << 24 | (uint64_t)here[0] << 48 |
                          (uint64_t)here[2] << 56;
    uint64_t product = (neighbours ^ neighbours >> 29 ^ here[1] * 0x9E3779B1u) * 0xD6E8FEB86659FD93;
    uint64_t tag = product << SLOT_BITS | 1 << 16 | (uint64_t)here[1] << 8;
    _Atomic uint64_t *slot = &cache->entries[product >> (64 - SLOT_BITS)];

    uint64_t entry = atomic_load_explicit(slot, memory_order_relaxed);
    if ((entry ^ tag) >> 8 == 0)
        return (uint8_t)entry;
    const uint8_t block[9] = {above[0], above[1], above[2], here[0], here[1],
                              here[2],  below[0], below[1], below[2]};
    uint8_t state = cache->rule->next(block, cache->rule->data);
    state = state < cache->rule->states ? state : 0;
    atomic_store_explicit(slot, tag | state, memory_order_relaxed);
    return state;
}

void cache_step(const uint64_t *const blocks[9], uint64_t *out, const void *data)
{
    const Cache *cache = data;
    Unpacked cells;
    for (int y = -1; y <= BLOCK_SIDE; y++)
        unpack_row(blocks, cache->planes, y, &cells);

    for (int y = 0; y < BLOCK_SIDE; y++) {
        uint64_t todo = cells.near_life[y] | cells.near_life[y + 1] | cells.near_life[y + 2];
        uint64_t row[MAX_PLANES] = {0};
        for (todo = cache->fills_void ? UINT64_MAX : todo; todo; todo &= todo - 1) {
            int x = __builtin_ctzll(todo);
            uint64_t state = next_state(cache, &cells, x, y);
            for (int p = 0; p < cache->planes; p++)
                row[p] |= (state >> p & 1) << x;
        }
        for (int p = 0; p < cache->planes; p++)
            out[p * PLANE_WORDS + block_row(y)] = row[p];
    }
}
