#include "core/world/pool.h"

#include "core/base/basics.h"
#include "core/os/system.h"
#include "core/os/thread.h"

#include <stdatomic.h>
#include <stdlib.h>

/* A generation takes microseconds, far less than waking a thread does, so a helper spins for a
 * while before it sleeps. The caller never waits for a helper to turn up, only for pieces that one
 * has taken. Each thread works through its own share first, which keeps the same tiles in the same
 * core's cache, and then helps with the others'. */
#define SPIN_SECONDS 200e-6

typedef struct {
    _Atomic uint64_t pieces; /* the next one in the high half, the end in the low half */
    Pool *pool;
    Thread *thread;
    char apart[128]; /* keeps each share in a cache line of its own */
} Share;

typedef struct {
    PoolWork *work;
    void *context;
    size_t count, grain;
} Loop;

struct Pool {
    Share shares[MAX_THREADS];
    atomic_int wanted_threads;
    atomic_bool is_taken; /* by a caller, which alone may then change the loop and the helpers */
    int threads;          /* that run: the helpers and that caller */
    Monitor *monitor;
    atomic_bool closing;
    atomic_int sleepers;
    atomic_uint loops;

    /* The current loop. A thread reads it only while it holds one of the loop's pieces. */
    Loop loop;
    atomic_size_t unfinished;
};

static bool take_piece(Share *share, size_t *piece)
{
    uint64_t pieces = share->pieces;
    do {
        *piece = (size_t)(pieces >> 32);
        if (*piece >= (uint32_t)pieces)
            return false;
    } while (!atomic_compare_exchange_weak(&share->pieces, &pieces, pieces + (UINT64_C(1) << 32)));
    return true;
}

static void do_piece(const Loop *loop, size_t piece)
{
    loop->work(loop->context, piece * loop->grain, MIN((piece + 1) * loop->grain, loop->count));
}

static void help(Pool *pool, int self)
{
    size_t done = 0;
    for (int i = 0; i < pool->threads; i++)
        for (size_t piece; take_piece(&pool->shares[(self + i) % pool->threads], &piece); done++)
            do_piece(&pool->loop, piece);
    if (done)
        pool->unfinished -= done;
}

/* Busy waiting, which now and then lets in a thread that has no core. */
static void spin(unsigned *turns)
{
    if (++*turns % 2048 == 0)
        thread_yield();
}

static void await_loop(Pool *pool, unsigned seen)
{
    double deadline = system_clock() + SPIN_SECONDS;
    for (unsigned turns = 1; pool->loops == seen; spin(&turns))
        if (turns % 256 == 0 && system_clock() > deadline) {
            monitor_enter(pool->monitor);
            pool->sleepers++;
            while (pool->loops == seen)
                monitor_wait(pool->monitor, WAIT_FOREVER);
            pool->sleepers--;
            monitor_leave(pool->monitor);
        }
}

static void run_helper(void *context)
{
    Share *share = context;
    Pool *pool = share->pool;
    for (unsigned seen = pool->loops; !pool->closing; seen = pool->loops) {
        help(pool, (int)(share - pool->shares));
        await_loop(pool, seen);
    }
}

static void announce_loop(Pool *pool)
{
    pool->loops++;
    if (pool->sleepers) {
        monitor_enter(pool->monitor);
        monitor_notify(pool->monitor);
        monitor_leave(pool->monitor);
    }
}

/* If a thread does not start, the others take over its share. */
static void start_helpers(Pool *pool, int threads)
{
    pool->threads = threads;
    for (int i = 1; i < threads; i++) {
        pool->shares[i].pool = pool;
        pool->shares[i].thread = thread_start(run_helper, &pool->shares[i]);
    }
}

static void stop_helpers(Pool *pool)
{
    pool->closing = true;
    announce_loop(pool);
    for (int i = 1; i < pool->threads; i++)
        if (pool->shares[i].thread)
            thread_join(pool->shares[i].thread);
    pool->closing = false;
}

Pool *pool_new(int threads)
{
    Pool *pool = calloc(1, sizeof *pool);
    if (!pool)
        return NULL;
    pool_set_threads(pool, threads);
    pool->monitor = monitor_new();
    if (pool->monitor)
        return pool;
    free(pool);
    return NULL;
}

void pool_free(Pool *pool)
{
    if (!pool)
        return;
    stop_helpers(pool);
    monitor_free(pool->monitor);
    free(pool);
}

void pool_set_threads(Pool *pool, int threads)
{
    threads = threads ? threads : system_cores();
    pool->wanted_threads = CLAMP(threads, 1, MAX_THREADS);
}

int pool_threads(const Pool *pool)
{
    return pool ? pool->wanted_threads : 1;
}

/* For the caller that has taken the pool: does a loop's pieces from `first` up to `end`. */
static void share_out(Pool *pool, Loop loop, uint64_t first, uint64_t end)
{
    int wanted = pool->wanted_threads;
    if (pool->threads != wanted) {
        stop_helpers(pool);
        start_helpers(pool, wanted);
    }
    uint64_t pieces = end - first, threads = (uint64_t)wanted;
    pool->loop = loop;
    pool->unfinished = (size_t)pieces;
    for (uint64_t i = 0; i < threads; i++)
        pool->shares[i].pieces =
            (first + pieces * i / threads) << 32 | (first + pieces * (i + 1) / threads);
    announce_loop(pool);
    help(pool, 0);
    for (unsigned turns = 0; pool->unfinished;)
        spin(&turns);
}

void pool_run(Pool *pool, size_t count, size_t grain, PoolWork *work, void *context)
{
    Loop loop = {work, context, count, grain};
    size_t pieces = (count + grain - 1) / grain;
    if (pool_threads(pool) == 1 || pieces < 2) {
        work(context, 0, count);
        return;
    }
    for (size_t piece = 0; piece < pieces; piece++) {
        if (!pool->is_taken && !atomic_exchange(&pool->is_taken, true)) {
            share_out(pool, loop, piece, pieces);
            atomic_store_explicit(&pool->is_taken, false, memory_order_release);
            return;
        }
        do_piece(&loop, piece);
    }
}
