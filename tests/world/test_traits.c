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

static LifeKernel plain_kernel;
static int steps;

static void count_step(const uint64_t *const blocks[9], uint64_t *out, const void *data)
{
    steps++;
    plain_kernel.step(blocks, out, data);
}

TEST_EACH(under_chance_no_tile_sleeps_and_no_period_is_skipped, 2)
{
    World *world = test_world_on("Life", (Grid){0}, ENGINE_AUTO, 1, isa_best());
    Rule *rule = world_spec(world).rule;
    rule->traits.is_random = _i;
    plain_kernel = rule->kernel;
    rule->kernel.step = count_step;
    draw_picture(world, 30, 30, "XX/XX");
    ck_assert_int_eq(pace_suit(&world, PACE_LEAP, false, &task), !_i);
    assert_ok(pace_advance(&world, 4000, (Itinerary){PACE_AUTO, .period = 4}, &task));
    ck_assert_str_eq(picture_of(world), "XX/XX/");
    ck_assert(_i ? steps >= 4000 : steps < 1000);
    world_free(world);
}

TEST(hashlife_refuses_a_rule_that_sees_further)
{
    WorldSpec spec = {test_resources(1), test_rule("Life", isa_best()), .engine = ENGINE_HASHLIFE};
    spec.rule->traits.range = 2;
    ck_assert(!world_new(spec, 0, &task.error));
    assert_contains(task.error.message, "HashLife cannot play Life");
}
