/* Each quicker way to a generation must give the cells of plain stepping, which test_properties.c
 * holds to the reference. */
#include "core/world/mosaic/burst.h"
#include "core/world/soup.h"
#include "core/world/tiles/detour.h"
#include "tests/support/fixtures.h"

static World *soup_in(const char *rule, Grid grid, Engine engine, bool stats, int side, int threads)
{
    World *world = world_new((WorldSpec){test_resources(threads), test_rule(rule, isa_best()), grid,
                                         engine, .stats = stats},
                             0, &task.error);
    assert_ok(world && soup_fill(world, (Soup){side, side, 0.4, .seed = 3}, &task));
    return keep(world);
}

static void assert_same_cells(const World *a, const World *b)
{
    ck_assert(counts_of(a).population > 0 && world_generation(a) == world_generation(b));
    ck_assert(counts_of(a).population == counts_of(b).population);
    ck_assert_uint_eq(world_digest(a), world_digest(b));
}

static const struct {
    const char *rule;
    int side, generations;
} detours[] = {{"Life", 90, 901},        {"B3/S2-i34q", 70, 300}, {"Star Wars", 40, 150},
               {"Immigration", 60, 500}, {"B2/S34H", 50, 77},     {"2/13/21", 30, 100},
               {"Life", 1100, 20}};

TEST_EACH(a_mosaic_gives_the_cells_that_tiles_do, LENGTH(detours))
{
    World *plain = soup_in(detours[_i].rule, (Grid){0}, ENGINE_TILES, true, detours[_i].side, 2);
    World *other = soup_in(detours[_i].rule, (Grid){0}, ENGINE_TILES, false, detours[_i].side, 2);
    for (int leg = 0; leg < 3; leg++) {
        assert_ok(detour_take((TileMap *)other, detours[_i].generations + leg, 0, &task));
        int64_t played = world_generation(other) - world_generation(plain);
        ck_assert(played > 2); /* it comes back early if the pattern is too dense */
        assert_ok(world_advance(plain, played + leg, &task) && world_advance(other, leg, &task));
        assert_same_cells(plain, other);
    }
}

TEST(a_mosaic_lets_go_of_the_chips_behind_a_ship)
{
    Mosaic mosaic;
    ChipRows glider = {2, 4, 7};
    assert_ok(mosaic_init(&mosaic, test_rule("Life", isa_best()), test_resources(1), &task.error) &&
              mosaic_flip(&mosaic, 0, 0, &glider, &task.error));
    size_t bytes = mosaic_bytes(&mosaic);
    for (int64_t left = 64000, played; left; left -= played)
        assert_ok(played = mosaic_burst(&mosaic, left, &task.error));
    const ChipRows *cells = mosaic_cells(&mosaic, mosaic_find(&mosaic, 1000, 1000), mosaic.phase);
    ck_assert(!chip_has_cells(*cells ^ glider) && mosaic_bytes(&mosaic) == bytes);
    mosaic_free(&mosaic);
}

static bool stop_at_the_third(void *polls, double progress)
{
    (void)progress;
    return ++*(int *)polls < 3;
}

TEST(a_detour_that_is_stopped_keeps_what_it_has_played)
{
    World *world = keep(world_new(
        (WorldSpec){test_resources(1), .rule = test_rule("Life", isa_best())}, 0, &task.error));
    draw_picture(world, 0, 0, ".X./..X/XXX");
    Task stopped = {.poll = stop_at_the_third, .context = &(int){0}};
    ck_assert(!world_advance(world, INT64_C(1) << 40, &stopped));
    int64_t generation = world_generation(world);
    ck_assert(generation > 1000 && stopped.error.kind == ERROR_STOPPED);
    assert_ok(world_advance(world, 4 - generation % 4, &task));
    ck_assert_str_eq(picture_of(world), ".X./..X/XXX/");
    ck_assert_int_eq(counts_of(world).bounds.left, generation / 4 + 1);
}

/* Blocks, a flashing background, a range of two, and a rule that sees the generation. */
static const char *const beyond_plain[] = {"M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15",
                                           "Any/B/1/3",
                                           "B0123/S01",
                                           "Any/U/2/3",
                                           "R2,C2,S6-11,B9-11",
                                           "Critters"};

TEST_EACH(hashlife_plays_rules_of_period_two_and_of_range_two, LENGTH(beyond_plain))
{
    World *plain = soup_in(beyond_plain[_i], (Grid){0}, ENGINE_TILES, false, 21, 1);
    World *hashed = soup_in(beyond_plain[_i], (Grid){0}, ENGINE_HASHLIFE, false, 21, 1);
    static const int legs[] = {1, 8, 2, 7, 16, 1, 4};
    for (int i = 0; i < LENGTH(legs); i++) {
        assert_ok(world_advance(plain, legs[i], &task) && world_advance(hashed, legs[i], &task));
        assert_same_cells(plain, hashed);
    }
}

TEST_EACH(a_bounded_grid_skips_the_periods_that_it_finds, 2)
{
    const int64_t far = INT64_C(1000000000000) + 37, lap = 4 * 70 * 50;
    World *worlds[2];
    for (int i = 0; i < 2; i++) {
        worlds[i] = world_new((WorldSpec){test_resources(1),
                                          test_rule("Life", isa_best()),
                                          {70, 50, .wraps = true},
                                          .stats = _i},
                              0, &task.error);
        draw_picture(worlds[i], 0, 0, ".X./..X/XXX");
    }
    assert_ok(pace_advance(&worlds[0], far, (Itinerary){.pace = PACE_AUTO}, &task) &&
              world_advance(worlds[1], far % lap, &task));
    ck_assert(world_generation(worlds[0]) == far && counts_of(worlds[0]).population == 5);
    ck_assert_uint_eq(world_digest(worlds[0]), world_digest(worlds[1]));
    ck_assert(world_stats(worlds[0]).births == (_i ? 2 * (Count)far : 0));
    world_free(worlds[0]);
    world_free(worlds[1]);
}
