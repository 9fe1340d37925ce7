/* Seeded random games, against the reference. */
#include "tests/world/reference.h"

static const char *const rules[] = {"Life", "QuadLife", "Drift", "Fade5", "Flash", "Fade9"};
static const Grid grids[] = {
    {1, 1, .wraps = true},
    {2, 3, .wraps = true},
    {1, 70, .wraps = false},
    {64, 64, .wraps = true},
    {128, 64, .wraps = false},
    {65, 63, .wraps = true},
    {63, 129, .wraps = true},
    {130, 67, .wraps = false},
    {96, 60, .wraps = true},
    {0, 20, .wraps = true},
    {70, 0, .wraps = false},
    {0, 0, .wraps = false},
    {70, 65, true, .shift_x = -9},
    {3, 130, true, .shift_y = 70},
    {128, 5, true, TWIST_X, .shift_x = 1},
    {65, 129, true, .twist = TWIST_Y},
    {100, 64, true, .twist = TWIST_BOTH},
    {130, 130, true, .twist = TWIST_SPHERE},
};
enum { START = 70, ROUNDS = 60 };

static void advance_both(Reference *reference, World *world, int generations)
{
    assert_ok(world_advance(world, generations, &task));
    while (generations--)
        reference_step(reference);
    reference_compare(reference, world);
}

/* Steps of any length, with edits and copies between them. */
static void play_randomly(World *world, int rounds, uint64_t random)
{
    WorldSpec spec = world_spec(world);
    Reference reference = reference_new(spec.rule, spec.grid, START + ROUNDS + 16);
    reference_scatter(&reference, world, (Area){-START, -START, START, START}, 35, &random);
    World *copy = NULL;
    bool has_seen_life = false;
    while (world_generation(world) < rounds) {
        advance_both(&reference, world, 1 + (int)(random_next(&random) % 11));
        has_seen_life |= counts_of(world).population > 0;
        int64_t x = (int64_t)(random_next(&random) % 120) - 64,
                y = (int64_t)(random_next(&random) % 120) - 64;
        if (random_next(&random) % 3 == 0)
            reference_scatter(&reference, world, (Area){x, y, x + 9, y + 9}, (int)(random % 60),
                              &random);
        if (random_next(&random) % 3 == 0) {
            world_free(copy);
            copy = world;
            world = world_copy(copy, &task.error);
            assert_ok(world && world_advance(copy, 3, &task));
        }
    }
    world_free(copy);
    world_free(world);
    reference_free(&reference);
    ck_assert(has_seen_life || (spec.grid.width && spec.grid.width < 4)); /* too narrow for some */
    ck_assert_uint_eq(spec.resources->budget.used, 0);
}

TEST_EACH(tiles_match_the_reference_for_each_rule_and_grid, LENGTH(rules) * LENGTH(grids))
{
    Grid grid = grids[_i / LENGTH(rules)];
    const char *rule = rules[_i % LENGTH(rules)];
    if (!grid_is_finite(grid) && strcmp(rule, "Flash") == 0)
        rule = "Fade40";
    play_randomly(test_world_on(rule, grid, ENGINE_TILES, 1, _i % 2 ? ISA_PORTABLE : isa_best()),
                  ROUNDS, (uint64_t)_i);
}

/* Two with each kind of leaf. */
static const char *const hashed_rules[] = {"Life",        "345/2/4", "QuadLife",
                                           "LifeHistory", "Fade9",   "Drift"};

TEST_EACH(hashlife_matches_the_reference, 2 * LENGTH(hashed_rules))
{
    play_randomly(test_world_on(hashed_rules[_i / 2], (Grid){0}, ENGINE_HASHLIFE, 1,
                                _i % 2 ? ISA_PORTABLE : isa_best()),
                  ROUNDS, (uint64_t)_i);
}

TEST_EACH(so_it_does_under_an_update_that_sees_only_the_next_cells, 2)
{
    play_randomly(
        test_world_on(_i ? "Any/U/1/20" : "Any/W/1/4/4", (Grid){0}, ENGINE_HASHLIFE, 1, isa_best()),
        12, 1);
}

TEST_EACH(ash_that_sleeps_and_is_woken_keeps_exact_statistics, 6)
{
    Grid grid = {150, 131, .wraps = _i % 2};
    World *world = test_world_on(rules[_i / 3], grid, ENGINE_TILES, 1, isa_best());
    Reference reference = reference_new(world_spec(world).rule, grid, 0);
    uint64_t random = (uint64_t)_i;
    for (int i = 0; i < 6; i++) {
        int64_t x = (int64_t)(random_next(&random) % 150) - 80,
                y = (int64_t)(random_next(&random) % 130) - 70;
        reference_scatter(&reference, world, (Area){x, y, x + 5, y + 5}, 50, &random);
        advance_both(&reference, world, 90 + i);
    }
    ck_assert(counts_of(world).population > 0);
    reference_free(&reference);
    world_free(world);
}

TEST_EACH(another_grid_or_rule_keeps_cells_ages_and_totals, 2)
{
    World *world =
        test_world_on("Life", (Grid){101, 77, .wraps = false}, ENGINE_TILES, 1, isa_best());
    Reference reference = reference_new(world_spec(world).rule, (Grid){0}, 80);
    uint64_t random = 5;
    reference_scatter(&reference, world, (Area){-15, -15, 15, 15}, 40, &random);
    advance_both(&reference, world, 21);
    WorldSpec spec = world_spec(world);
    spec.grid = (Grid){0};
    spec.rule = test_rule(rules[_i], isa_best());
    World *converted = world_convert(world, spec, &task);
    reference_compare(&reference, converted);
    advance_both(&reference, converted, 30);
    ck_assert(counts_of(converted).population > 0);
    reference_free(&reference);
    world_free(world);
    world_free(converted);
}
