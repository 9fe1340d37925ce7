/* Several threads on one budget and one pool, as the games of several tabs are. */
#include "core/os/thread.h"
#include "tests/support/fixtures.h"

enum { CALLERS = 3 };

static void run_side_by_side(void (*run)(void *), void *contexts, size_t size)
{
    Thread *threads[CALLERS];
    for (size_t i = 0; i < CALLERS; i++)
        threads[i] = thread_start(run, (char *)contexts + i * size);
    for (int i = 0; i < CALLERS; i++)
        thread_join(threads[i]);
}

typedef struct {
    Budget *budget;
    int granted;
    bool saw_excess;
} Claimant;

static void claim_the_last_bytes(void *context)
{
    Claimant *claimant = context;
    Error error;
    for (int i = 0; i < 100000; i++)
        if (budget_claim(claimant->budget, 60, &error)) {
            claimant->granted++;
            claimant->saw_excess |= claimant->budget->used > 100;
            budget_return(claimant->budget, 60);
        }
}

TEST(claims_from_several_threads_never_pass_the_limit)
{
    Budget budget = {.limit = 100};
    Claimant claimants[CALLERS];
    for (int i = 0; i < CALLERS; i++)
        claimants[i] = (Claimant){.budget = &budget};
    run_side_by_side(claim_the_last_bytes, claimants, sizeof *claimants);
    int granted = 0;
    for (int i = 0; i < CALLERS; i++) {
        ck_assert(!claimants[i].saw_excess);
        granted += claimants[i].granted;
    }
    ck_assert(granted > 0 && budget.used == 0);
}

enum { LOOPS = 300, ITEMS = 1000 };

typedef struct {
    Pool *pool;
    int visits[ITEMS];
} Caller;

static void visit_items(void *context, size_t begin, size_t end)
{
    for (size_t i = begin; i < end; i++)
        ((Caller *)context)->visits[i]++;
}

static void run_loops(void *context)
{
    Caller *caller = context;
    for (int loop = 0; loop < LOOPS; loop++) {
        if (loop % 50 == 0)
            pool_set_threads(caller->pool, 1 + (loop / 50 + 1) % 4);
        pool_run(caller->pool, ITEMS, 7, visit_items, caller);
    }
}

TEST(a_pool_does_each_item_once_for_callers_that_also_resize_it)
{
    static Caller callers[CALLERS];
    Pool *pool = pool_new(2);
    for (int i = 0; i < CALLERS; i++)
        callers[i].pool = pool;
    run_side_by_side(run_loops, callers, sizeof *callers);
    pool_free(pool);
    int wrong = 0;
    for (int i = 0; i < CALLERS * ITEMS; i++)
        wrong += callers[i / ITEMS].visits[i % ITEMS] != LOOPS;
    ck_assert_int_eq(wrong, 0);
}

typedef struct {
    World *world;
    uint64_t digest;
    WorldStats stats;
} Player;

static void play_and_free(void *context)
{
    Player *player = context;
    if (world_advance(player->world, 21, &(Task){0})) {
        player->digest = world_digest(player->world);
        player->stats = world_stats(player->world);
    }
    world_free(player->world);
}

TEST_EACH(forks_play_on_beside_their_original_with_the_same_statistics, 2)
{
    Player players[CALLERS] = {
        {.world = test_world_on("QuadLife", (Grid){0}, both_engines[_i], 2, isa_best())}};
    int side = _i ? 200 : 850;
    assert_ok(soup_fill(players[0].world, (Soup){side, side, 0.3, .seed = 7}, &task) &&
              world_advance(players[0].world, 11, &task));
    for (int i = 1; i < CALLERS; i++)
        assert_ok(players[i].world = world_fork(players[0].world, &task));
    run_side_by_side(play_and_free, players, sizeof *players);
    ck_assert(players[0].digest && (_i || players[0].stats.oldest == 32));
    for (int i = 1; i < CALLERS; i++) {
        WorldStats a = players[0].stats, b = players[i].stats;
        ck_assert(players[i].digest == players[0].digest);
        ck_assert(a.births == b.births && a.deaths == b.deaths && a.oldest == b.oldest);
    }
    ck_assert_uint_eq(test_resources(2)->budget.used, 0);
}
