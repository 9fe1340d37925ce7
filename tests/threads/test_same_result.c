/* The tests of the world that use the pool. They are a suite of their own for ThreadSanitizer. */
#include "tests/support/fixtures.h"

static const char *const rules[] = {"Life", "QuadLife"};

static void assert_same(World *one, World *other)
{
    ck_assert(counts_of(one).population > 1000);
    ck_assert(world_digest(one) == world_digest(other));
    ck_assert(counts_of(one).population == counts_of(other).population);
    WorldStats a = world_stats(one), b = world_stats(other);
    ck_assert(!world_spec(other).stats ||
              (a.births == b.births && a.deaths == b.deaths && a.oldest == b.oldest));
    world_free(one);
    world_free(other);
}

static World *soup_world(const char *rule, Engine engine, int threads, Isa isa)
{
    World *world = test_world_on(rule, (Grid){0}, engine, threads, isa);
    assert_ok(soup_fill(world, (Soup){900, 900, 0.3, .seed = 7}, &task) &&
              world_advance(world, 53, &task));
    return world;
}

TEST_EACH(the_engine_threads_and_instruction_set_make_no_difference, 2 * 7)
{
    int way = _i / 2;
    World *usual = soup_world(rules[_i % 2], ENGINE_TILES, 1, isa_best());
    World *other = soup_world(rules[_i % 2], way ? ENGINE_TILES : ENGINE_HASHLIFE, MAX(way, 1),
                              way % 2 ? ISA_PORTABLE : isa_best());
    assert_same(usual, other);
}

TEST_EACH(nor_do_they_under_rules_that_run_on_sheets, 3)
{
    static const char *const wide[] = {"Any/R/2/4(seed=1)", "Any/W/40/2/0", "Any/S/1/2(seed=1)"};
    World *worlds[2];
    for (int i = 0; i < 2; i++) {
        worlds[i] = test_world_on(wide[_i], (Grid){0}, ENGINE_TILES, 1 + 2 * i,
                                  i ? ISA_PORTABLE : isa_best());
        assert_ok(soup_fill(worlds[i], (Soup){500, 500, 0.3, .seed = 7}, &task) &&
                  world_advance(worlds[i], 4, &task));
    }
    assert_same(worlds[0], worlds[1]);
}

/* A step at a time takes neither bursts nor strips. */
TEST_EACH(a_large_world_plays_the_same_in_one_go_as_a_step_at_a_time, 3 * 3)
{
    Grid grid = (Grid[]){
        {0, 0, .wraps = false}, {250, 3900, .wraps = true}, {256, 3840, .wraps = false}}[_i / 3];
    World *worlds[2];
    for (int i = 0; i < 2; i++) {
        worlds[i] = test_world_on("QuadLife", grid, ENGINE_TILES, i ? 1 + _i % 3 : 1, isa_best());
        assert_ok(soup_fill(worlds[i], (Soup){230, 3840, 0.3, .seed = 7}, &task));
    }
    for (int i = 0; i < 23; i++)
        assert_ok(world_advance(worlds[0], 1, &task));
    assert_ok(world_advance(worlds[1], 23, &task));
    assert_same(worlds[0], worlds[1]);
}
