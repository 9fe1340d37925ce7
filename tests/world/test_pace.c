/* The choice of engine, and what it does to memory. */
#include "core/world/quadtree.h"
#include "tests/support/fixtures.h"

/* A square of 2^level cells a side, with a block in every leaf. */
static World *field_of_blocks(int level)
{
    WorldSpec spec = {test_resources(1), .rule = test_rule("Life", isa_best())};
    World *world = quadtree_new(spec, 0, &task.error);
    Plate plate = {{{0}}};
    plate.rows[0][9] = plate.rows[0][10] = 3 << 9;
    Square square = EMPTY_SQUARE;
    assert_ok(world && quadtree_add_plate(world, &plate, &square, &task.error));
    for (int i = PLATE_LEVEL; i < level; i++)
        assert_ok(quadtree_add_node(world, (Square[4]){square, square, square, square}, &square,
                                    &task.error));
    assert_ok(quadtree_set_root(world, square, level, &task.error));
    return world;
}

TEST_EACH(a_world_comes_to_be_watched_only_if_it_leaves_room_to_grow, 2)
{
    World *world = field_of_blocks(_i ? 12 : 8);
    test_resources(1)->budget.limit = 32 << 20; /* the larger would take a seventh of it */
    ck_assert_int_eq(pace_suit(&world, PACE_STEADY, false, &task), !_i);
    ck_assert(world_can_be_watched(world) == !_i && world_is_compact(world) == _i);
    ck_assert_ldouble_eq(counts_of(world).population, _i ? 65536 : 256);
    world_free(world);
}

static bool count_poll(void *polls, double progress)
{
    (void)progress;
    return ++*(int *)polls < 10;
}

TEST(spreading_out_a_vast_world_is_refused_before_it_begins)
{
    World *world = keep(field_of_blocks(40));
    int polls = 0;
    Task counted = {.poll = count_poll, .context = &polls};
    ck_assert(!pace_scout(world, PACE_STEADY, &counted));
    ck_assert(counted.error.kind == ERROR_MEMORY && polls == 0);
}

TEST_EACH(an_engine_that_was_asked_for_is_kept_at_any_pace, 2)
{
    World *world = test_world_on("Life", (Grid){0}, both_engines[_i], 1, isa_best());
    draw_picture(world, 0, 0, ".X./..X/XXX");
    ck_assert(!pace_suit(&world, _i ? PACE_STEADY : PACE_LEAP, false, &task));
    assert_ok(pace_advance(&world, 40000, (Itinerary){.pace = PACE_AUTO}, &task));
    ck_assert(world_is_compact(world) == _i && counts_of(world).bounds.left == 10000);
    world_free(world);
}

TEST(detaching_gives_back_the_memory_of_the_cache)
{
    World *world = test_world_on("Life", (Grid){0}, ENGINE_HASHLIFE, 1, isa_best());
    draw_picture(world, 0, 0, ".X...../...X.../XX..XXX");
    assert_ok(world_advance(world, 5206, &task));
    size_t before = test_resources(1)->budget.used;
    assert_ok(world_has_cache(world) && world_detach(&world, &task));
    ck_assert_uint_lt(test_resources(1)->budget.used, before - 100000);
    ck_assert_ldouble_eq(counts_of(world).population, 633);
    world_free(world);
}
