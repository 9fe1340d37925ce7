/* Runs any rule from its `next` alone, a cell at a time, remembering the answers. */
#pragma once

#include <life/rule.h>

typedef struct Cache Cache;

/* `rule` must outlive the cache. NULL if there is no memory. */
Cache *cache_new(const LifeRule *rule);
void cache_free(Cache *cache);

/* A LifeKernel's step, with a Cache as its data. Threads share the one cache without locks. */
void cache_step(const uint64_t *const blocks[9], uint64_t *out, const void *data);
