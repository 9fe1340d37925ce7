/* Stepping a block under a plain rule that has neither a kernel nor a circuit. That is dear, so it
 * is done for as few cells as will do. */
#pragma once

#include "core/rule/compile/cache.h"
#include "core/rule/sheet/law.h"

typedef struct {
    const Law *law;
    Cache *cache;
    bool fills_void;
    int least_for_loop; /* from so many cells on, the rule's own loop is quicker than the cache */
} Cellwise;

/* `plain` is the law as a `next` function, and both must outlive it. False if there is no memory.
 */
bool cellwise_init(Cellwise *cellwise, const Law *law, const LifeRule *plain);
void cellwise_free(Cellwise *cellwise);

/* Whether a full block goes through the rule's own loop. */
static inline bool cellwise_has_quick_loop(const Cellwise *cellwise)
{
    return cellwise->least_for_loop < BLOCK_SIDE * BLOCK_SIDE;
}

/* A LifeKernel's step, with a Cellwise as its data. */
void cellwise_step(const uint64_t *const blocks[9], uint64_t *out, const void *data);

/* The same where `out` is right already but for the cells beside one that is set in `news`, which
 * is a plane for each of the blocks. Sets in `changes` the cells that it changes, and no others. */
void cellwise_revise(const Cellwise *cellwise, const uint64_t *const blocks[9],
                     const uint64_t *const news[9], uint64_t *out, uint64_t *changes);
