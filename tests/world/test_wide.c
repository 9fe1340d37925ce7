/* Rules that look further, or have blocks, a period or chance, against the reference. */
#include "core/world/probe.h"
#include "tests/world/reference.h"

static const char *const rules[] = {"Any/U/1/20",  "Any/U/3/5",   "Any/P/2/4",     "Any/R/1/2",
                                    "Any/R/2/7",   "Any/V/1/3",   "Any/B/1/2",     "Any/B/2/5",
                                    "Any/S/1/4",   "Any/W/5/2/0", "Any/W/4/3/1",   "Any/W/1/40/4",
                                    "Any/W/3/6/4", "Any/W/3/4/6", "Any/W/4/256/5", "Any/W/2/2/7",
                                    "Any/W/1/2/1", "Any/Z/2/2/0", "Any/M/2/2/1"};
static const Grid grids[] = {
    {2, 2, .wraps = true},
    {3, 1, .wraps = true},
    {66, 70, .wraps = true},
    {322, 10, .wraps = true},
    {67, 66, .wraps = false},
    {0, 6, .wraps = true},
    {5, 0, .wraps = false},
    {0, 0, .wraps = false},
    {70, 66, true, .shift_x = -10},
    {3, 130, true, .shift_y = 71},
    {130, 3, true, TWIST_X, .shift_x = 1},
    {65, 68, true, .twist = TWIST_Y},
    {67, 20, true, .twist = TWIST_BOTH},
    {69, 69, true, .twist = TWIST_SPHERE},
};

static void advance_both(Reference *reference, World *world, int generations)
{
    assert_ok(world_advance(world, generations, &task));
    while (generations--)
        reference_step(reference);
    reference_compare(reference, world);
}

static World *world_for(const char *name, Grid grid, int threads, Isa isa)
{
    Rule *rule = test_rule(name, isa);
    grid = world_nearest_grid(rule, grid, (Grid){40, 30, .wraps = true});
    World *world =
        world_new((WorldSpec){test_resources(threads), rule, grid, ENGINE_TILES, .stats = true}, 0,
                  &task.error);
    assert_ok(world);
    return world;
}

/* Steps of several lengths, with an edit and a copy between them. */
static void play(World *world, Area start, int generations, uint64_t random)
{
    WorldSpec spec = world_spec(world);
    Reference reference = reference_new(
        spec.rule, spec.grid, (int)start.right + 2 + generations * spec.rule->traits.reach);
    reference_scatter(&reference, world, start, 58, &random);
    advance_both(&reference, world, 1);
    bool has_seen_life = counts_of(world).population > 0;
    World *copy = world_copy(world, &task.error);
    assert_ok(copy && world_advance(world, 2, &task));
    advance_both(&reference, copy, generations / 2);
    reference_scatter(&reference, copy, (Area){-3, -3, 3, 3}, 50, &random);
    advance_both(&reference, copy, generations - generations / 2 - 1);
    ck_assert(has_seen_life || area_width(reference.area) < 4);
    world_free(copy);
    world_free(world);
    reference_free(&reference);
    ck_assert_uint_eq(spec.resources->budget.used, 0);
}

TEST_EACH(each_kind_of_rule_matches_the_reference_on_each_grid, LENGTH(rules))
{
    for (int k = 0; k < LENGTH(grids); k++) {
        int side = grid_is_finite(grids[k]) ? 170 : 9;
        play(world_for(rules[_i], grids[k], 1 + k % 3, (_i + k) % 2 ? ISA_PORTABLE : isa_best()),
             (Area){-side, -side, side, side}, 6, (uint64_t)_i * 100 + (uint64_t)k);
    }
}

/* At these ranges each shape gets running sums of another kind, and tiles share larger sheets. */
static const struct {
    const char *rule;
    Grid grid;
} far_games[] = {
    {"Any/W/10/2/1", {70, 40, .wraps = true}},
    {"Any/W/40/2/0", {9, 140, .wraps = false}},
    {"Any/W/70/4/0", {66, 5, true, .twist = TWIST_BOTH}},
    {"Any/W/30/2/2", {70, 9, .wraps = true}},
    {"Any/W/90/2/2", {11, 9, .wraps = false}},
    {"Any/W/20/2/3", {30, 30, true, .twist = TWIST_SPHERE}},
    {"Any/W/13/256/5", {66, 20, .wraps = true}},
    {"Any/W/24/2/6", {66, 10, .wraps = true}},
    {"Any/W/500/2/0", {3, 2, .wraps = false}},
    {"Any/W/58/256/5", {9, 8, .wraps = false}},
    {"Any/W/9/256/4", {66, 9, .wraps = true}},
    {"Any/U/7/2", {0, 0, .wraps = false}},
    {"Any/U/64/2", {320, 192, .wraps = true}},
    {"Any/U/70/2", {0, 0, .wraps = false}},
    {"Any/U/130/4", {600, 200, .wraps = true}},
    {"Any/S/33/2", {0, 0, .wraps = false}},
};

TEST_EACH(so_do_rules_that_look_far, 2 * LENGTH(far_games))
{
    Grid grid = far_games[_i / 2].grid;
    int side = grid_is_finite(grid) ? 100 : 5;
    play(world_for(far_games[_i / 2].rule, grid, 1 + _i % 2, _i % 2 ? ISA_PORTABLE : isa_best()),
         (Area){-side, -side, side, side}, 3, (uint64_t)_i);
}

TEST_EACH(a_board_that_settles_and_is_woken_keeps_exact_statistics, 4)
{
    static const char *const settling[] = {"Any/M/2/2/0", "Spread"};
    World *world = world_for(settling[_i / 2], (Grid){140, 70, .wraps = _i % 2}, 1, isa_best());
    Reference reference = reference_new(world_spec(world).rule, world_spec(world).grid, 0);
    uint64_t random = (uint64_t)_i;
    for (int i = 0; i < 5; i++) {
        int64_t x = (int64_t)(random_next(&random) % 140) - 80, y = i % 2 ? -40 : 20;
        reference_scatter(&reference, world, (Area){x, y, x + 19, y + 15}, _i < 2 ? 80 : 40,
                          &random);
        advance_both(&reference, world, 30 + i);
    }
    ck_assert(counts_of(world).population > 0);
    reference_free(&reference);
    world_free(world);
}

/* Far from the edges, tiles wake each other in a quicker way. */
TEST_EACH(small_patches_wake_just_enough_around_them, 6)
{
    static const char *const spreading[] = {"Spread", "Any/U/5/2", "Any/R/4/2"};
    World *world =
        world_for(spreading[_i / 2], (Grid){192 + 9 * (_i % 2), 192, .wraps = true}, 1, isa_best());
    Reference reference = reference_new(world_spec(world).rule, world_spec(world).grid, 0);
    uint64_t random = (uint64_t)_i;
    for (int i = 0; i < 4; i++) {
        int64_t x = 20 - 64 * (i % 2), y = 20 - 43 * i + 10;
        reference_scatter(&reference, world, (Area){x, y, x + 8, y + 8}, 50, &random);
        advance_both(&reference, world, 9);
    }
    ck_assert(counts_of(world).population > 0);
    reference_free(&reference);
    world_free(world);
}

static const char *const flooding[] = {"B03/S23", "B0135/S0238", "Any/Z/2/2/0", "Any/Z/3/2/1"};

TEST_EACH(on_the_plane_a_rule_with_b0_keeps_the_difference_from_a_wide_torus, LENGTH(flooding))
{
    Rule *rule = test_rule(flooding[_i], isa_best());
    World *plane = test_world(flooding[_i], (Grid){0}, ENGINE_AUTO);
    const Traits *traits = &world_spec(plane).rule->traits;
    ck_assert_int_eq(traits->background, _i % 2 ? BACKDROP_ALIVE : BACKDROP_FLASHING);
    Reference torus = reference_new(rule, (Grid){90, 90, .wraps = true}, 0);
    uint64_t random = 1;
    reference_scatter(&torus, plane, (Area){-6, -6, 6, 6}, 50, &random);
    for (int i = 0; i < 90 * 90; i++)
        torus.cells[i] ^= traits_background(traits, 0);
    assert_ok(world_advance(plane, 11, &task));
    for (int i = 0; i < 11; i++)
        reference_step(&torus);
    int wrong = 0;
    for (int i = 0; i < 90 * 90; i++)
        wrong += probe_cell(plane, i % 90 - 45, i / 90 - 45).state != !torus.cells[i];
    ck_assert_int_eq(wrong, 0);
    ck_assert(counts_of(plane).population > 0 && counts_of(plane).bounds.right < 45);
    reference_free(&torus);
}

TEST_EACH(the_probe_foretells_the_next_generation, LENGTH(rules))
{
    enum { WIDTH = 70, HEIGHT = 14 };
    World *world =
        world_for(rules[_i], (Grid){WIDTH - 2, HEIGHT - 2, .wraps = true}, 1, isa_best());
    Reference reference = reference_new(world_spec(world).rule, world_spec(world).grid, 0);
    uint64_t random = 3;
    reference_scatter(&reference, world, reference.area, 50, &random);
    advance_both(&reference, world, 1);
    reference_step(&reference);
    Sample samples[WIDTH * HEIGHT];
    Viewport viewport = {-1, -1, WIDTH, .height = HEIGHT};
    raster_draw(world, viewport, samples);
    probe_next_states(world, viewport, samples);
    int wrong = 0;
    for (int y = 0, i = 0; y < HEIGHT - 2; y++)
        for (int x = 0; x < WIDTH - 2; x++, i++)
            wrong += samples[(y + 1) * WIDTH + x + 1].next != reference.cells[i] ||
                     probe_cell(world, reference.area.left + x, reference.area.top + y).next !=
                         reference.cells[i];
    ck_assert_int_eq(wrong, 0);
    reference_free(&reference);
    world_free(world);
}

TEST(the_probe_shows_what_the_rule_sees)
{
    World *world = test_world("Spread", (Grid){0}, ENGINE_AUTO);
    draw_picture(world, -2, -2, "X.XX./...../....X/");
    Probe probe = probe_cell(world, 0, 0);
    ck_assert(probe.has_sum && probe.sum == 3 && probe.total == 8 && probe.next == 1);
    ck_assert(probe.range == 2 && probe.shown == 2 && probe.neighbours == 3);
    ck_assert(probe.around[PROBE_RANGE - 2][PROBE_RANGE + 1]);
    ck_assert(!probe.counts[PROBE_RANGE - 2][PROBE_RANGE + 1]);
    ck_assert(probe.counts[PROBE_RANGE - 2][PROBE_RANGE]);
}

static bool stop(void *context, double progress)
{
    (void)context, (void)progress;
    return false;
}

TEST(stopping_leaves_a_whole_generation)
{
    World *world = keep(world_for("Any/W/150/2/1", (Grid){700, 600, .wraps = true}, 2, isa_best()));
    draw_picture(world, 0, 0, "XX/X./");
    World *other = keep(world_copy(world, &task.error));
    Task stopping = {.poll = stop};
    ck_assert(!world_advance(world, 100000, &stopping) && stopping.error.kind == ERROR_STOPPED);
    assert_ok(world_advance(world, 1, &task));
    assert_ok(world_advance(other, world_generation(world), &task));
    ck_assert(world_digest(world) == world_digest(other) && world_digest(world));
    ck_assert_ldouble_eq(world_stats(world).births, world_stats(other).births);
}

TEST(the_longest_range_runs_in_little_memory)
{
    World *world = keep(world_for("Any/W/500/2/0", (Grid){0}, 4, isa_best()));
    world_spec(world).resources->budget.limit = 16 << 20;
    draw_picture(world, 0, 0, "XXX/");
    assert_ok(world_advance(world, 2, &task));
    ck_assert(area_width(counts_of(world).bounds) > 1000);
}

static const struct {
    const char *rule;
    Grid grid, nearest;
    const char *cause;
} misfits[] = {
    {"Any/V/1/2", {0}, {40, 30, .wraps = true}, "bounded grid"},
    {"Knobs(rain=1e-7)", {0, 9, .wraps = false}, {40, 9, .wraps = false}, "bounded grid"},
    {"LoneGas", {7, 10, .wraps = true}, {8, 10, .wraps = true}, "must be even"},
    {"LoneGas", {8, 9, true, .twist = TWIST_X}, {8, 10, .wraps = true}, "must be even"},
    {"LoneGas", {8, 8, true, .shift_x = 3}, {8, 8, .wraps = true}, "plain torus"},
};

TEST_EACH(a_grid_on_which_a_rule_has_no_meaning_is_refused_and_another_offered, LENGTH(misfits))
{
    WorldSpec spec = {test_resources(1), test_rule(misfits[_i].rule, isa_best()),
                      .grid = misfits[_i].grid};
    ck_assert(!world_new(spec, 0, &task.error) && task.error.kind == ERROR_NEEDS_GRID);
    ck_assert_ptr_nonnull(strstr(task.error.message, misfits[_i].cause));
    ck_assert(grid_equal(world_nearest_grid(spec.rule, spec.grid, (Grid){40, 30, .wraps = true}),
                         misfits[_i].nearest));
}

/* Other tests fix the cells that touch the grid, and this fixes all the rest from them. */
TEST_EACH(a_step_far_outside_a_grid_is_a_step_from_its_image, LENGTH(grids))
{
    Grid grid = grids[_i];
    int wrong = 0;
    for (int64_t i = 0; grid.wraps && i < 2 * 500 * 500; i++) {
        int64_t x = i / 2 % 500 - 250, y = i / 1000 - 250, right = i % 2, down = !right;
        GridImage from = grid_image(grid, x, y), to = grid_image(grid, x + right, y + down);
        int64_t u = from.flips_x ? -right : right, v = from.flips_y ? -down : down;
        GridImage next =
            grid_image(grid, from.x + (from.swaps ? v : u), from.y + (from.swaps ? u : v));
        wrong += next.x != to.x || next.y != to.y;
    }
    ck_assert_int_eq(wrong, 0);
}
