#include "core/world/autopilot.h"
#include "core/world/pen.h"
#include "core/world/raster.h"
#include "tests/support/fixtures.h"

static const char glider[] = ".X./..X/XXX/", acorn[] = ".X...../...X.../XX..XXX/";

/* `context` counts down the polls that are let through. */
static bool stop_in_time(void *context, double progress)
{
    (void)progress;
    return --*(int *)context >= 0;
}

TEST(a_sleeping_blinker_is_counted_over_any_number_of_rounds)
{
    World *world = test_world("Life", (Grid){16, 16, .wraps = true}, ENGINE_TILES);
    draw_picture(world, 0, 0, "XXX");
    assert_ok(world_advance(world, 1000000000000001, &task));
    ck_assert_str_eq(picture_of(world), "X/X/X/");
    ck_assert_ldouble_eq(world_stats(world).births, 2000000000000002);
    draw_picture(world, -7, -7, "XX/XX");
    assert_ok(world_advance(world, 3, &task));
    ck_assert_int_eq(world_stats(world).oldest, 1000000000000004);
}

TEST_EACH(an_oscillator_with_unequal_births_is_counted_through_sleep_and_waking, 4)
{
    /* A beacon gains two cells in one step, and none in the next. */
    World *world = test_world("Life", (Grid){0}, ENGINE_TILES);
    draw_picture(world, 9, 9, "XX../X.../...X/..XX/");
    int64_t rounds = INT64_C(1) << 61 | _i % 2;
    assert_ok(world_advance(world, rounds, &task));
    ck_assert_ldouble_eq(world_stats(world).births, rounds + _i % 2);
    draw_picture(world, _i / 2 ? 30 : 70, 9, "XX/XX");
    assert_ok(world_advance(world, 3, &task));
    ck_assert_ldouble_eq(world_stats(world).births, rounds - _i % 2 + 4);
}

TEST(a_glider_leaves_no_tiles_behind)
{
    World *world = test_world("Life", (Grid){0}, ENGINE_TILES);
    draw_picture(world, 0, 0, glider);
    assert_ok(world_advance(world, 200000, &task));
    ck_assert_int_eq(counts_of(world).bounds.left, 50000);
    ck_assert_uint_lt(test_resources(1)->budget.used, 1 << 20);
}

TEST(a_glider_crosses_a_seam_of_a_huge_grid_in_little_memory)
{
    World *world =
        test_world("Life", (Grid){MAX_SIDE, MAX_SIDE, true, .twist = TWIST_X}, ENGINE_TILES);
    draw_picture(world, 1000, MAX_SIDE / 2 - 100, glider);
    assert_ok(world_advance(world, 800, &task));
    ck_assert_str_eq(picture_of(world), ".X./X../XXX/");
    ck_assert(counts_of(world).bounds.right == -1201 &&
              counts_of(world).bounds.top == 100 - MAX_SIDE / 2);
    ck_assert_uint_lt(test_resources(1)->budget.used, 1 << 20);
}

TEST_EACH(a_cell_at_the_speed_of_light_crosses_the_thin_end_of_a_torus, 4 * 4)
{
    int width = 193 + (_i & 3), height = 129 + (_i >> 2 & 3);
    Grid grid = {width, height, .wraps = true};
    World *world = test_world("Drift", grid, ENGINE_TILES);
    draw_picture(world, grid_origin_x(grid), grid_origin_y(grid), "X");
    assert_ok(world_advance(world, 30000, &task));
    Area cell = counts_of(world).bounds;
    ck_assert_str_eq(picture_of(world), "X/");
    ck_assert(cell.left - grid_origin_x(grid) == 30000 % width &&
              cell.top - grid_origin_y(grid) == 30000 % height);
}

TEST_EACH(a_pattern_stops_at_the_limit_of_the_plane, 2)
{
    World *world = test_world("Life", (Grid){0}, both_engines[_i]);
    draw_picture(world, MAX_COORDINATE - 100, 0, glider);
    ck_assert(!world_advance(world, 1024, &task));
    assert_contains(task.error.message, "limit of 2^62");
    ck_assert_ldouble_eq(counts_of(world).population, 5);
}

TEST(a_rule_that_fills_the_void_needs_a_bounded_grid)
{
    ck_assert(
        !world_new((WorldSpec){test_resources(1), .rule = test_rule("Any/V/1/2", ISA_PORTABLE)}, 0,
                   &task.error));
    assert_contains(task.error.message, "needs a bounded grid");
}

TEST(tiles_that_outgrow_the_budget_stop_at_a_whole_generation_and_can_go_on)
{
    World *world = test_world("Life", (Grid){0}, ENGINE_TILES);
    draw_picture(world, 0, 0, acorn);
    Budget *budget = &test_resources(1)->budget;
    budget->limit = 150000;
    ck_assert(!world_advance(world, 5206, &task) && task.error.kind == ERROR_MEMORY);
    ck_assert_int_gt(world_generation(world), 0);
    budget->limit = 1 << 30;
    assert_ok(world_advance(world, 5206 - world_generation(world), &task));
    WorldStats stats = world_stats(world);
    ck_assert(counts_of(world).population == 633 && stats.births - stats.deaths == 633 - 7);
}

static bool note_memory(void *most, double progress)
{
    (void)progress;
    *(size_t *)most = MAX(*(size_t *)most, test_resources(1)->budget.used);
    return true;
}

TEST_EACH(growth_leaves_the_last_eighth_of_the_budget_to_edits, 2)
{
    World *world = test_world("B2/S", (Grid){0}, both_engines[_i]);
    Budget *budget = &test_resources(1)->budget;
    budget->limit = 1 << 20;
    size_t most = 0;
    draw_picture(world, 0, 0, acorn);
    Task watchful = {.poll = note_memory, .context = &most};
    ck_assert(!world_advance(world, 1 << 20, &watchful) && watchful.error.kind == ERROR_MEMORY);
    ck_assert(budget->used > budget->limit / 2 && MAX(most, budget->used) <= budget->limit / 8 * 7);
    draw_picture(world, 1 << 24, 0, glider);
}

TEST(hashlife_collects_garbage_within_its_budget_and_keeps_its_copies)
{
    World *world = test_world("Life", (Grid){0}, ENGINE_HASHLIFE);
    draw_picture(world, 0, 0, acorn);
    World *copy = world_copy(world, &task.error);
    Budget *budget = &test_resources(1)->budget;
    budget->limit = budget->used;
    assert_ok(world_advance(world, 5206, &task));
    ck_assert_ldouble_eq(counts_of(world).population, 633);
    ck_assert_uint_le(budget->used, budget->limit);
    ck_assert_str_eq(picture_of(copy), acorn);
    world_free(copy);
}

TEST_EACH(a_cancelled_advance_can_be_taken_up_again, 2)
{
    World *world = test_world("Life", (Grid){0}, both_engines[_i]);
    draw_picture(world, 0, 0, acorn);
    Task impatient = {.poll = stop_in_time, .context = &(int){0}};
    ck_assert(!world_advance(world, 5206, &impatient) && impatient.error.kind == ERROR_STOPPED);
    assert_ok(world_advance(world, 5206 - world_generation(world), &task));
    ck_assert_ldouble_eq(counts_of(world).population, 633);
}

TEST_EACH(a_large_copy_that_is_cancelled_again_and_again_keeps_exact_statistics, 2)
{
    World *straight = test_world("Life", (Grid){0}, ENGINE_TILES);
    assert_ok(soup_fill(straight, (Soup){1600, 1600, 0.3, .seed = 3}, &task) &&
              world_advance(straight, 5 + _i, &task));
    World *world = world_copy(straight, &task.error);
    int stops = 0;
    while (!world_advance(world, 40 - world_generation(world),
                          &(Task){.poll = stop_in_time, .context = &(int){stops % 2}}))
        ck_assert_int_lt(++stops, 100);
    assert_ok(world_advance(straight, 35 - _i, &task));
    WorldStats expected = world_stats(straight), stats = world_stats(world);
    ck_assert(stops > 3 && world_digest(world) == world_digest(straight));
    ck_assert(stats.births == expected.births && stats.oldest == expected.oldest);
    world_free(world);
}

TEST_EACH(the_autopilot_can_be_cancelled_anywhere_and_taken_up_again, 6)
{
    const int64_t goal = INT64_C(1) << 30;
    World *world = test_world_on("Life", (Grid){0}, ENGINE_AUTO, 1, isa_best());
    draw_picture(world, 0, 0, acorn);
    Task impatient = {.poll = stop_in_time, .context = &(int){_i}};
    ck_assert(!autopilot_advance(&world, goal, 0, &impatient) &&
              impatient.error.kind == ERROR_STOPPED);
    assert_ok(autopilot_advance(&world, goal - world_generation(world), 0, &task));
    ck_assert(world_generation(world) == goal && counts_of(world).population == 633);
    world_free(world);
}

TEST(the_autopilot_turns_to_hashlife_when_tiles_run_out_of_memory)
{
    /* Alike, the blinkers take a tile each but one leaf in all; and tiles want their neighbours. */
    World *world = test_world_on("Life", (Grid){0}, ENGINE_AUTO, 1, isa_best());
    for (int i = 0; i < 2000; i++)
        draw_picture(world, i * 256, 0, "XXX");
    Budget *budget = &test_resources(1)->budget;
    budget->limit = budget->used + (1 << 20);
    assert_ok(autopilot_advance(&world, 3, 1e9, &task));
    ck_assert(world_is_compact(world) && counts_of(world).population == 6000);
    world_free(world);
}

TEST(the_autopilot_takes_a_glider_further_than_tiles_could)
{
    World *world = world_copy(test_world("Life", (Grid){0}, ENGINE_AUTO), &task.error);
    draw_picture(world, 0, 0, glider);
    assert_ok(autopilot_advance(&world, 4000000000000000, 0, &task));
    ck_assert_str_eq(picture_of(world), glider);
    ck_assert_int_eq(counts_of(world).bounds.top, 1000000000000000);
    ck_assert(!world_spec(world).stats);
    world_free(world);
}

TEST(a_seed_gives_the_same_soup_for_good)
{
    World *world = test_world("QuadLife", (Grid){8, 3, .wraps = true}, ENGINE_TILES);
    assert_ok(soup_fill(world, (Soup){8, 3, 0.5, .seed = 1}, &task));
    ck_assert_str_eq(picture_of(world), ".X2..4./2..X2../3.X4424/");
}

TEST(a_soup_has_its_density_and_equal_shares)
{
    World *world = test_world("QuadLife", (Grid){1000, 1000, .wraps = true}, ENGINE_TILES);
    assert_ok(soup_fill(world, (Soup){1000, 1000, 0.35, .seed = 2}, &task));
    for (int state = 1; state <= 4; state++)
        ck_assert_ldouble_eq_tol(counts_of(world).states[state], 87500, 1200);
}

TEST_EACH(a_lone_cell_shows_at_every_zoom, 2)
{
    World *world = test_world("QuadLife", (Grid){0}, both_engines[_i]);
    draw_picture(world, -1000, 1 + 77777, "3");
    for (int level = 0; level < 57; level++) {
        Sample samples[9];
        raster_draw(world,
                    (Viewport){(INT64_C(-1000) >> level) - 1, (INT64_C(77777) >> level) - 1, 3, 3,
                               .level = level},
                    samples);
        for (int i = 0; i < 9; i++)
            ck_assert_int_eq(samples[i].state, i == 4 ? 3 : 0);
    }
}

TEST(a_sample_tells_how_full_it_is)
{
    World *world = test_world("Life", (Grid){8, 4, .wraps = false}, ENGINE_TILES);
    draw_picture(world, -4, -2, "XXXX..../XXXX.XX./XXXX.XX./XXXX..../");
    Sample samples[2];
    raster_draw(world, (Viewport){0, 0, 2, 1, .level = 2}, samples);
    ck_assert(samples[0].share == 255 && samples[1].share == 63);
}
