/* Whatever Life writes as an apgcode, it reads back as the same object. */
#include "core/analysis/identify.h"
#include "core/base/str.h"
#include "core/pattern/object_names.h"
#include "tests/support/fixtures.h"
#include "tests/world/odd_rules.h"

#include <stdlib.h>

/* One ship among 200 states, which flies only east: no sample would find the exception. */
static const char rare[] = "@RULE Rare\n@TABLE\nn_states:200\nneighborhood:vonNeumann\n"
                           "symmetries:none\n0,0,0,0,131,131\n131,0,0,0,77,77\n77,0,131,0,0,0\n";

static Game *game_with_table(void)
{
    write_file("Rare.rule", rare);
    setenv("LIFE_RULES_PATH", ".", true);
    return test_game("o!");
}

static Identity *identify_text(Game *game, const char *text, const char *rule)
{
    Overrides overrides = NO_OVERRIDES;
    overrides.rule = rule;
    assert_ok(game_load_text(game, text, overrides, &task));
    Identity *identity = identify_world(world_of(game), IDENTIFY_GENERATIONS, DEPTH_CENSUS, &task);
    assert_ok(identity);
    return identity;
}

static const struct {
    const char *rule;
    int side;
    double density;
} habitats[] = {
    {"Life", 6, 0.4},
    {"B2-a/S12", 5, 0.3},
    {"B2/S34H", 8, 0.4},
    {"B24/S35H", 5, 0.4},
    {"1234/3/3H", 8, 0.5},
    {"B2/S013V", 6, 0.4},
    {"23/3/3", 8, 0.6},
    {"125/36/5", 8, 0.5},
    {"QuadLife", 6, 0.4},
    {CHIRAL_RULE, 12, 0.4},
    {"WireWorld", 4, 0.7},
    {"LifeHistory", 6, 0.8},
    {LOPSIDED_RULE, 5, 0.4},
    {"Critters", 5, 0.4},
    {"Billiard Ball Machine", 4, 0.5},
    {"R1,C2,S3-4,B4-5,NL", 24, 0.4},
    {"B017/S1", 8, 0.4},
};

/* False if it has been read back before. */
static bool check_code(Game *game, const char *code, const char *rule, char *seen, size_t size)
{
    char entry[APGCODE_SIZE + 2];
    str_format(entry, sizeof entry, "%s ", code);
    if (code[0] != 'x' || strstr(seen, entry))
        return false;
    str_append(seen, size, "%s", entry);
    Identity *again = identify_text(game, code, rule);
    ck_assert_msg(strcmp(again->apgcode, code) == 0, "%s: %s reads back as \"%s\"", rule, code,
                  again->apgcode);
    identity_free(again);
    return true;
}

TEST_EACH(the_objects_that_soups_leave_read_back_under_their_names, LENGTH(habitats))
{
    static char seen[1 << 16];
    Game *game = game_with_table();
    const char *rule = habitats[_i].rule;
    int kinds = 0;
    for (uint64_t seed = 0; seed < 40 && kinds < 10; seed++) {
        Soup soup = {habitats[_i].side, habitats[_i].side, habitats[_i].density, .seed = seed};
        assert_ok(game_new_board(game, rule, (Grid){0}, &soup, &task) &&
                  game_advance(game, 100, PACE_STEADY, &task));
        if (counts_of(world_of(game)).alive > 60) /* it would take long, if it settles at all */
            continue;
        Identity *identity =
            identify_world(world_of(game), IDENTIFY_GENERATIONS, DEPTH_CENSUS, &task);
        assert_ok(identity);
        kinds += check_code(game, identity->apgcode, rule, seen, sizeof seen);
        for (size_t i = 0; i < identity->census.count; i++)
            kinds += check_code(game, identity->census.rows[i].apgcode, rule, seen, sizeof seen);
        identity_free(identity);
    }
    ck_assert_int_ge(kinds, 4);
}

static const struct {
    const char *rule, *cells, *apgcode;
} named[] = {
    {"/2/3", "AB$AB!", "xq1_03_3"},
    {"B2/S34H", "o$bo!", "xp2_3"},
    {"B2/S34H", "2o!", "xp2_3"},
    {"LifeHistory", "2B$B.A$3.C$.2AE!", "xq4_153"},
    {"Rare", "rEtK!", "xq1_11_01_1_1___1_01"},
};

TEST_EACH(an_object_is_named_within_the_symmetries_of_its_rule, LENGTH(named))
{
    Game *game = game_with_table();
    char text[100];
    str_format(text, sizeof text, "x = 0, y = 0, rule = %s\n%s", named[_i].rule, named[_i].cells);
    const char *code = named[_i].apgcode;
    ck_assert_str_eq(((Identity *)keep(identify_text(game, text, NULL)))->apgcode, code);
    str_format(text, sizeof text, "%s/%s", code, named[_i].rule);
    ck_assert_str_eq(((Identity *)keep(identify_text(game, text, NULL)))->apgcode, code);
}

TEST(hexagons_that_touch_only_on_the_square_grid_are_separate_objects)
{
    /* A lone cell survives here. Two lie on the rising diagonal, and a row of three dies. */
    const char *text = "x = 0, y = 0, rule = B/S0H\nbo5b3o$o!";
    const Identity *identity = keep(identify_text(test_game("o!"), text, NULL));
    ck_assert(identity->census.count == 1 && identity->census.rows->count == 2);
    ck_assert_str_eq(identity->census.rows->apgcode, "xs1_1");
}

TEST(species_that_come_round_later_do_not_lengthen_the_period_in_a_code)
{
    Naming naming = {.spec = world_spec(test_world("QuadLife", (Grid){0}, ENGINE_AUTO))};
    for (uint8_t phase = 0; phase < 4; phase++) {
        Cell cells[3];
        for (int i = 0; i < 3; i++)
            cells[i] = (Cell){phase % 2 ? 1 : i, phase % 2 ? i : 1, (uint8_t)(1 + phase)};
        naming_add_phase(&naming, &(Cells){cells, .count = 3});
    }
    char code[APGCODE_SIZE];
    assert_ok(naming_finish(&naming, false, code, &task));
    ck_assert_str_eq(code, "xp2_7");
}

static const char *const propped_up[][2] = {
    {"x = 2, y = 2, rule = B3/S23:T4,2\n4o!", "ov_s4"},
    {"#CXRLE Pos=-4,-4\nx = 4, y = 2, rule = B3/S23:P8,8\n4o$o2bo!", "ov_s6"},
    {"#CXRLE Pos=-4,-4\nx = 2, y = 2, rule = B3/S23:P8,8\n2o$2o!", "xs4_33"},
};

TEST_EACH(an_object_that_cannot_do_without_an_edge_gets_no_code, LENGTH(propped_up))
{
    const Identity *identity = keep(identify_text(test_game("o!"), propped_up[_i][0], NULL));
    ck_assert_str_eq(identity->apgcode, propped_up[_i][1]);
}

static const char *const addresses[] = {"https://example.org/object/xq4_153/b3s23/",
                                        "https://example.org/object/xq4_153/b3s23/C1?a=b",
                                        "https://example.org/object/xq4_153/b3s23#top",
                                        "https://example.org/object/xq4_153?a=b/c",
                                        "https://example.org/object/xq4_153/",
                                        "xq4_153/B3/S23"};

TEST_EACH(an_address_may_go_on_after_the_rule, LENGTH(addresses))
{
    World *world = world_of(test_game(addresses[_i]));
    ck_assert_str_eq(picture_of(world), "XXX/..X/.X./");
    ck_assert_str_eq(world_spec(world).rule->name, "Life");
}

static const char *const faults[][2] = {
    {"xq1_03_3", "so it needs its rule"},
    {"xq1_03_3/B3/S23", "a cell has state 2"},
    {"xq1_1y_3/Fade3", "must follow 'y'"},
    {"xq1_1_1_1_1_1_1_1_1_1/Fade3", "at most 8 layers"},
};

TEST_EACH(a_code_that_cannot_be_drawn_says_why, LENGTH(faults))
{
    ck_assert(!game_load_text(test_game("o!"), faults[_i][0], NO_OVERRIDES, &task));
    assert_contains(task.error.message, faults[_i][1]);
}

TEST(each_name_belongs_to_the_code_that_identify_gives_its_object)
{
    Game *game = test_game("o!");
    ObjectNames names = {0};
    object_names_load(&names, test_catalog(isa_best()), world_spec(world_of(game)).rule);
    ck_assert_uint_gt(names.count, 200);
    for (size_t i = 0; i < names.count; i++) {
        const char *code = names.items[i].code;
        if (code[0] != 'x')
            continue;
        Identity *identity = identify_text(game, code, NULL);
        ck_assert_str_eq(identity->apgcode, code);
        ck_assert_msg(identity->census.objects.count == 1, "%s is several objects", code);
        identity_free(identity);
    }
    ck_assert_str_eq(object_names_find(&names, "xs14_69bqic"), "Paperclip");
    object_names_free(&names);
}
