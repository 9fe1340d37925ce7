/* Spreads a loop over threads. The threads start when a loop first needs them. */
#pragma once

#include <stddef.h>

enum { MAX_THREADS = 64 };

typedef struct Pool Pool;

/* `threads` includes the caller's own; 0 means one a core. NULL if there is no memory. */
Pool *pool_new(int threads);
void pool_free(Pool *pool);

/* Any thread may call this at any time. It takes effect with the next loop. */
void pool_set_threads(Pool *pool, int threads);

/* 1 without a pool. */
int pool_threads(const Pool *pool);

typedef void PoolWork(void *context, size_t begin, size_t end);

/* Has `work` cover 0 to `count` in pieces of about `grain`, and returns when all are done. Without
 * a pool, the caller does it all. Several threads may call this at once: the helpers serve one
 * loop at a time, and the other callers work through their own until the helpers are free. */
void pool_run(Pool *pool, size_t count, size_t grain, PoolWork *work, void *context);
