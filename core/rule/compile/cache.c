#include "core/rule/compile/cache.h"

#include "core/os/system.h"

#include <stdlib.h>

enum { ENTRY_BYTES = sizeof(uint64_t) << CACHE_SLOT_BITS };

Cache *cache_new(const LifeRule *rule)
{
    Cache *cache = malloc(sizeof *cache);
    if (!cache)
        return NULL;
    *cache = (Cache){rule, system_pages_new(ENTRY_BYTES)};
    if (cache->entries)
        return cache;
    free(cache);
    return NULL;
}

void cache_free(Cache *cache)
{
    if (cache)
        system_pages_free(cache->entries, ENTRY_BYTES);
    free(cache);
}

uint8_t cache_miss(const Cache *cache, const uint8_t *self, ptrdiff_t stride, size_t slot,
                   uint64_t tag)
{
    uint8_t cells[9];
    life_gather(cells, self, stride);
    uint8_t state = cache->rule->next(cells, cache->rule->data);
    state = state < cache->rule->states ? state : 0;
    atomic_store_explicit(&cache->entries[slot], tag | state, memory_order_relaxed);
    return state;
}
