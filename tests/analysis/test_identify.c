#include "core/analysis/identify.h"
#include "core/base/str.h"
#include "tests/support/fixtures.h"

static Identity *identify(const char *pattern)
{
    return keep(identify_world(world_of(test_game(pattern)), &task));
}

static const struct {
    const char *pattern;
    IdentityKind kind;
    int period, dx, dy;
    const char *apgcode;
} objects[] = {
    {"2o$2o!", IS_STILL_LIFE, 1, 0, 0, "xs4_33"},
    {"o$o$o!", IS_OSCILLATOR, 2, 0, 0, "xp2_7"},
    {"2bo4bo$2ob4ob2o$2bo4bo!", IS_OSCILLATOR, 15, 0, 0, "xp15_4r4z4r4"},
    {"3o$o$bo!", IS_SPACESHIP, 4, -1, -1, "xq4_153"},
    {"bo2bo$o$o3bo$4o!", IS_SPACESHIP, 4, -2, 0, "xq4_6frc"},
};

TEST_EACH(an_object_gets_its_period_its_motion_and_its_code, LENGTH(objects))
{
    const Identity *identity = identify(objects[_i].pattern);
    ck_assert_int_eq(identity->kind, objects[_i].kind);
    ck_assert_int_eq(identity->period, objects[_i].period);
    ck_assert(identity->dx == objects[_i].dx && identity->dy == objects[_i].dy);
    ck_assert_str_eq(identity->apgcode, objects[_i].apgcode);
}

TEST(the_census_of_the_r_pentomino_includes_its_escaping_gliders)
{
    const Identity *identity = identify("b2o$2o$bo!");
    ck_assert(identity->kind == IS_SETTLING && identity->generation == 1103);
    char census[200] = "";
    for (size_t i = 0; i < identity->row_count; i++)
        str_append(census, sizeof census, "%d %s, ", (int)identity->census[i].count,
                   identity->census[i].apgcode);
    ck_assert_str_eq(census,
                     "8 xs4_33, 6 xq4_153, 4 xp2_7, 4 xs6_696, 1 xs5_253, 1 xs6_356, 1 xs7_2596, ");
}

TEST(a_pattern_that_dies_says_when)
{
    const Identity *identity = identify("6bo$2o$bo3b3o!");
    ck_assert(identity->kind == IS_DYING && identity->generation == 130);
}

TEST(a_ship_of_a_rule_with_more_states_is_found)
{
    const Identity *identity = identify("x = 2, y = 2, rule = /2/3\nAB$AB!");
    ck_assert(identity->kind == IS_SPACESHIP && identity->period == 1 && identity->dx == -1);
}

TEST(a_trace_is_no_part_of_a_census_or_a_death)
{
    const Identity *plain = identify("b2o$2o$bo!");
    const Identity *traced = identify("x = 3, y = 3, rule = LifeHistory\nB2A$CA$DE!");
    ck_assert(traced->kind == IS_SETTLING && traced->generation == 1103 && traced->row_count == 7);
    ck_assert_mem_eq(traced->census, plain->census, 7 * sizeof(CensusRow));
    ck_assert_int_eq(identify("x = 2, y = 1, rule = LifeHistory\n2A!")->kind, IS_DYING);
}

static bool refuse(void *context, double progress)
{
    (void)context, (void)progress;
    return false;
}

TEST(identifying_can_be_cancelled)
{
    Task impatient = {.poll = refuse};
    ck_assert(!identify_world(world_of(test_game("b2o$2o$bo!")), &impatient));
    assert_contains(impatient.error.message, "stopped");
}

TEST(a_gun_is_seen_to_grow_steadily)
{
    const Identity *identity = identify("24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$"
                                        "2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!");
    ck_assert(identity->kind == IS_UNKNOWN && identity->growth == 5 && identity->period == 30);
}

/* The census of "Spread" is that of Life, with every other row and column left empty. */
TEST(objects_of_a_wider_rule_part_by_its_range)
{
    const Identity *identity = identify("x = 1, y = 1, rule = Spread\nobo5bobobo2$o!");
    const Identity *plain = identify("2o2b3o$o!");
    ck_assert(identity->kind == IS_SETTLING && identity->generation == plain->generation);
    ck_assert(identity->row_count == plain->row_count && plain->row_count > 0);
    for (size_t i = 0; i < plain->row_count; i++)
        ck_assert_int_eq(identity->census[i].count, plain->census[i].count);
}

TEST(under_a_block_rule_a_ship_must_come_back_in_step_with_the_blocks)
{
    const Identity *ship = identify("x = 1, y = 1, rule = LoneGas\no!");
    ck_assert(ship->kind == IS_SPACESHIP && ship->period == 2 && ship->dx == 2 && ship->dy == 2);
    const Identity *both = identify("x = 1, y = 1, rule = LoneGas\n7bo$$$$$$$bo!");
    ck_assert(both->kind == IS_SETTLING && both->row_count == 1 && both->census[0].count == 2);
    ck_assert_str_eq(both->census[0].apgcode, "xq2_1");
}

TEST(what_never_changes_is_a_still_life_even_under_a_rule_with_a_period)
{
    const Identity *identity = identify("x = 1, y = 1, rule = LoneGas:T4,4\n4o$4o$4o$4o!");
    ck_assert(identity->kind == IS_STILL_LIFE && identity->period == 1);
}

TEST(nothing_is_identified_under_a_random_rule)
{
    ck_assert(!identify_world(world_of(test_game("x = 1, y = 1, rule = Knobs\no!")), &task));
    ck_assert_ptr_nonnull(strstr(task.error.message, "by chance"));
}
