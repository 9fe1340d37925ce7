#include "core/world/pace.h"
#include "tests/support/fixtures.h"
#include "tests/world/odd_rules.h"

static const struct {
    const char *rule;
    Lattice lattice;
    int symmetry_count;
    bool has_traces, fills_void;
} known[] = {
    {"Life", LATTICE_SQUARE, 8, false, false},
    {"B2-a/S12", LATTICE_SQUARE, 8, false, false},
    {"B13/S012V", LATTICE_SQUARE, 8, false, false},
    {"B/S", LATTICE_SQUARE, 8, false, false},
    {"B03/S23", LATTICE_SQUARE, 8, false, true},
    {"B2/S34H", LATTICE_HEXAGONAL, 12, false, false},
    {"34/2/5H", LATTICE_HEXAGONAL, 12, false, false},
    {CHIRAL_RULE, LATTICE_SQUARE, 4, false, false},
    {LOPSIDED_RULE, LATTICE_SQUARE, 1, false, false},
    {"Drift", LATTICE_SQUARE, 1, false, false},
    {"/2/3", LATTICE_SQUARE, 8, false, false},
    {"23/3/4", LATTICE_SQUARE, 8, false, false},
    {"Fade256", LATTICE_SQUARE, 8, false, false},
    {"QuadLife", LATTICE_SQUARE, 8, false, false},
    {"WireWorld", LATTICE_SQUARE, 8, false, false},
    {"LifeHistory", LATTICE_SQUARE, 8, true, false},
};

TEST_EACH(a_rule_shows_its_traits_by_its_answers, LENGTH(known))
{
    Traits traits = test_rule(known[_i].rule, isa_best())->traits;
    ck_assert_int_eq(traits.lattice, known[_i].lattice);
    ck_assert_int_eq(traits.symmetry_count, known[_i].symmetry_count);
    ck_assert_int_eq(traits.has_traces, known[_i].has_traces);
    ck_assert_int_eq(traits.fills_void, known[_i].fills_void);
}

TEST(under_chance_no_tile_sleeps_and_no_period_is_skipped)
{
    World *world =
        test_world_on("Any/R/1/8", (Grid){30, 30, .wraps = true}, ENGINE_AUTO, 1, isa_best());
    draw_picture(world, 0, 0, "XXX/XXX/XXX");
    World *stepped = keep(world_copy(world, &task.error));
    ck_assert(!traits_allow_sleep(&world_spec(world).rule->traits));
    assert_ok(pace_advance(&world, 4000, (Itinerary){PACE_AUTO, .period = 4}, &task));
    assert_ok(world_advance(stepped, 4000, &task));
    ck_assert(world_digest(world) == world_digest(stepped) && world_digest(world));
    world_free(world);
}

static const struct {
    const char *rule;
    int range, reach, period, place_period, symmetry_count;
    bool is_plain;
} wide[] = {
    {"Spread", 2, 2, 1, 1, 8, false},      {"LoneGas", 1, 2, 2, 2, 1, false},
    {"Any/S/3/2", 3, 4, 6, 6, 1, false},   {"Any/U/1/4", 1, 1, 1, 1, 1, true},
    {"Any/W/3/2/0", 3, 3, 1, 1, 1, false}, {"Any/M/3/2/6", 3, 3, 1, 2, 1, false},
    {"Any/M/3/2/4", 3, 3, 1, 1, 1, false},
};

TEST_EACH(so_does_a_rule_with_update_or_block, LENGTH(wide))
{
    Traits traits = test_rule(wide[_i].rule, isa_best())->traits;
    ck_assert(traits.range == wide[_i].range && traits.reach == wide[_i].reach);
    ck_assert(traits.period == wide[_i].period && traits.place_period == wide[_i].place_period);
    ck_assert_int_eq(traits.symmetry_count, wide[_i].symmetry_count);
    ck_assert(traits.is_plain == wide[_i].is_plain);
}

TEST(hashlife_refuses_a_rule_that_sees_further)
{
    WorldSpec spec = {test_resources(1), test_rule("Any/U/3/2", isa_best()),
                      .engine = ENGINE_HASHLIFE};
    ck_assert(!world_new(spec, 0, &task.error));
    assert_contains(task.error.message, "HashLife cannot play Any/U/3/2");
}
