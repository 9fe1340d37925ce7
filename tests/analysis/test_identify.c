#include "core/analysis/words.h"
#include "core/base/str.h"
#include "tests/support/fixtures.h"

#include <stdlib.h>

static Identity *identify_until(const char *pattern, int64_t limit)
{
    Identity *identity = identify_world(world_of(test_game(pattern)), limit, DEPTH_FULL, &task);
    assert_ok(identity);
    return keep(identity);
}

static Identity *identify(const char *pattern)
{
    return identify_until(pattern, IDENTIFY_GENERATIONS);
}

static const char *text_of(const Census *census)
{
    char *text = keep(calloc(1, 400));
    for (size_t i = 0; i < census->count; i++)
        str_append(text, 400, "%d %s, ", (int)census->rows[i].count, census->rows[i].apgcode);
    return text;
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
    ck_assert_str_eq(text_of(&identity->census),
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
    ck_assert(traced->kind == IS_SETTLING && traced->generation == 1103);
    ck_assert_str_eq(text_of(&traced->census), text_of(&plain->census));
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
    ck_assert(!identify_world(world_of(test_game("b2o$2o$bo!")), 100, DEPTH_KIND, &impatient));
    assert_contains(impatient.error.message, "stopped");
}

static const struct {
    const char *pattern, *sentence, *emits;
} engines[] = {
    {"24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$"
     "11bo3bo$12b2o!",
     "A gun: it stays put, and every 30 rounds it sends out:", "1 xq4_153, "},
    {"11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob2o$"
     "11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!",
     "A rake: it flies east at 10c/20 orthogonal, and every 20 rounds it sends out:",
     "1 xq4_153, "},
    /* Ten cells that turn into a switch engine. Its population repeats in half its period. */
    {"6bo$4bob2o$4bobo$4bo$2bo$obo!",
     "A puffer: it flies north-west at 24c/288 diagonal, and every 288 rounds it leaves behind:",
     "8 xs4_33, "},
};

TEST_EACH(steady_growth_is_told_by_its_engine_and_what_that_emits, LENGTH(engines))
{
    const Identity *identity = identify_until(engines[_i].pattern, 4000);
    char sentence[200];
    words_for_identity(identity, sentence, sizeof sentence);
    ck_assert_int_eq(identity->kind, IS_UNKNOWN);
    ck_assert_str_eq(sentence, engines[_i].sentence);
    ck_assert_str_eq(text_of(&identity->growth.emits), engines[_i].emits);
}

TEST(it_looks_as_far_as_it_is_told_and_no_further)
{
    const Identity *identity = identify_until("b2o$2o$bo!", 1000);
    ck_assert(identity->kind == IS_UNKNOWN && identity->generation == 1000 &&
              !identity->growth.gain);
    ck_assert(!identify_world(world_of(test_game("o!")), INT64_MAX, DEPTH_KIND, &task));
    assert_contains(task.error.message, "10,000,000");
}

static const struct {
    const char *pattern, *measures;
} measured[] = {
    {"2o$2o!", "Population 4, Least rule B/S3a, Greatest rule B1e2-a345678/S012345678, "},
    {"3o!", "Period 2, Population 3, Mod 1, Heat 4.0, Rotor 4, Stator 1, Volatility 0.80, "
            "Least rule B3i/S2i, Greatest rule B2-a345678/S01c2345678, "},
    {"2o$2o$2b2o$2b2o!", "Period 2, Population 6 to 8, Mod 2, Heat 2.0, Rotor 2, Stator 6, "},
    {"bo2bo$o$o3bo$4o!",
     "Period 4, Speed 2c/4 orthogonal, Population 9 to 12, Mod 2, Heat 11.0, Least"},
    {"x = 2, y = 2, rule = /2/3\nAB$AB!",
     "Period 1, Speed c orthogonal, Population 4, Mod 1, Heat 6.0, "},
    /* Across the edge of a torus. */
    {"x = 6, y = 1, rule = B3/S23:T6,6\n2o3bo!",
     "Period 2, Population 3, Mod 1, Heat 4.0, Rotor 4, Stator 1, "},
};

TEST_EACH(what_comes_back_is_measured, LENGTH(measured))
{
    const Identity *it = identify(measured[_i].pattern);
    MeasureRow rows[MAX_MEASURE_ROWS];
    char text[600] = "";
    for (int i = 0, count = words_for_measures(&it->measures, it->period, it->dx, it->dy, rows);
         i < count; i++)
        str_append(text, sizeof text, "%s %s, ", rows[i].label, rows[i].value);
    assert_contains(text, measured[_i].measures);
}

TEST(a_glider_flies_in_its_least_and_its_greatest_rule)
{
    const Measures *measures = &identify("bo$2bo$3o!")->measures;
    for (int i = 0; i < 2; i++) {
        char text[200];
        str_format(text, sizeof text, "x = 3, y = 3, rule = %s\nbo$2bo$3o!",
                   i ? measures->max_rule : measures->min_rule);
        const Identity *other = identify(text);
        ck_assert_str_eq(other->apgcode, "xq4_153");
        ck_assert_str_eq(other->measures.max_rule, measures->max_rule);
    }
    ck_assert_str_eq(measures->min_rule, "B3aijn/S2ae3jnr");
}

TEST(a_periodic_board_has_a_census_and_each_cell_its_own_period)
{
    const Identity *identity = identify("2o4b3o$2o8$2bo4bo$2ob4ob2o$2bo4bo!");
    ck_assert(identity->kind == IS_OSCILLATOR && identity->period == 30);
    ck_assert_str_eq(text_of(&identity->census), "1 xp15_4r4z4r4, 1 xp2_7, 1 xs4_33, ");
    int cells[31] = {0};
    for (int64_t i = 0; i < identity->measures.rotor + identity->measures.stator; i++)
        cells[identity->measures.map[i].period]++;
    ck_assert(cells[1] == 5 && cells[2] == 4 && cells[15] == 80 && cells[30] == 0);
}

TEST(speeds_are_written_as_hobbyists_do)
{
    ck_assert_str_eq(words_for_speed(4, -1, 1).text, "c/4 diagonal");
    ck_assert_str_eq(words_for_speed(6, 1, -2).text, "(2,1)c/6");
}

/* The census of "Spread" is that of Life, with every other row and column left empty. */
TEST(objects_of_a_wider_rule_part_by_its_range)
{
    const Identity *identity = identify("x = 1, y = 1, rule = Spread\nobo5bobobo2$o!");
    const Identity *plain = identify("2o2b3o$o!");
    ck_assert(identity->kind == IS_SETTLING && identity->generation == plain->generation);
    ck_assert(identity->census.count == plain->census.count && plain->census.count > 0);
    for (size_t i = 0; i < plain->census.count; i++)
        ck_assert_int_eq(identity->census.rows[i].count, plain->census.rows[i].count);
}

TEST(under_a_block_rule_a_ship_must_come_back_in_step_with_the_blocks)
{
    const Identity *ship = identify("x = 1, y = 1, rule = LoneGas\no!");
    ck_assert(ship->kind == IS_SPACESHIP && ship->period == 2 && ship->dx == 2 && ship->dy == 2);
    const Identity *both = identify("x = 1, y = 1, rule = LoneGas\n7bo$$$$$$$bo!");
    ck_assert(both->kind == IS_SETTLING && both->census.count == 2);
    ck_assert_str_eq(both->census.rows[0].apgcode, "xq2_01");
    ck_assert_str_eq(both->census.rows[1].apgcode, "xq2_02");
}

TEST(what_never_changes_is_a_still_life_even_under_a_rule_with_a_period)
{
    const Identity *identity = identify("x = 1, y = 1, rule = LoneGas:T4,4\n4o$4o$4o$4o!");
    ck_assert(identity->kind == IS_STILL_LIFE && identity->period == 1);
}

TEST(nothing_is_identified_under_a_random_rule)
{
    ck_assert(!identify_world(world_of(test_game("x = 1, y = 1, rule = Knobs\no!")), 100,
                              DEPTH_KIND, &task));
    ck_assert_ptr_nonnull(strstr(task.error.message, "by chance"));
}
