#include "core/base/str.h"
#include "core/pattern/rule_text.h"
#include "tests/pattern/patterns.h"

#include <stdlib.h>

/* The number of states tells which of several rules of one name is playing. */
#define TABLE(states) \
    "n_states:" #states "\nneighborhood:vonNeumann\nsymmetries:permute\n0,1,0,0,0,1\n"
#define RULE(name, states) "@RULE " name "\n@TABLE\n" TABLE(states)
#define CELLS(name) "x = 3, y = 1, rule = " name "\n3A!\n"

static Rule *rule_of_pattern(void)
{
    return world_spec(pattern.world).rule;
}

static void write_in(const char *folder, const char *name, const char *text)
{
    assert_ok(folder_make(folder, &task.error));
    write_file(path_join(folder, name).text, text);
}

static const char *const texts[] = {
    CELLS("Mine") "\n" RULE("Mine", 5),
    CELLS("Seeds") RULE("seeds", 5),
    CELLS("Life") RULE("Other", 3) RULE("Life", 5),
    RULE("Mine", 5) "\n#N Bar\n" CELLS("Mine"),
    "@RULE Mine\nAs in:\nx = 1, y = 1\no!\n@TABLE\n" TABLE(5) CELLS("Mine"),
    "Try\n[code]" CELLS("Mine") "[/code]\nwith\n[code]" RULE("Mine", 5) "[/code]\nBye",
    "[M2]\n#R Mine\n1 0 0 1 1\n1 0 0 1 0\n2 0 0 1 2\n" RULE("Mine", 5),
};

TEST_EACH(a_rule_in_the_text_beats_any_other_of_its_name, LENGTH(texts))
{
    assert_ok(parse(texts[_i]));
    ck_assert_str_eq(picture_of(pattern.world), "XXX/");
    ck_assert(rule_of_pattern()->states == 5 && !pattern.has_others);
    ck_assert_str_eq(warnings, "");
}

TEST(a_pattern_that_is_read_again_for_its_rule_keeps_its_states_and_warns_once)
{
    assert_ok(parse("#C once\nx = 4, y = 1, rule = Seeds:P2,2\nCCCC!\n" RULE("Seeds", 5)));
    ck_assert_str_eq(picture_of(pattern.world), "33/");
    ck_assert_str_eq(strchr(warnings, '\n'), "\n");
    ck_assert_uint_eq(pattern.notes.size, sizeof "Conce");
}

TEST(a_faulty_or_unused_rule_in_the_text_is_pointed_out)
{
    ck_assert(!parse(CELLS("Seeds") "@RULE Seeds\n@TABLE\nn_states:999\n"));
    assert_contains(task.error.message, "in:3: Seeds.rule:3:");
    assert_ok(parse("x = 1, y = 1\no!\n" RULE("Mine", 5)));
    assert_contains(warnings, "in:3: this rule is not used, because the pattern's is B3/S23");
}

TEST_EACH(each_of_several_patterns_has_the_rule_next_to_it, 2)
{
    for (int choice = 1; choice <= 2; choice++) {
        LoadOptions options = usual_options();
        options.choice = choice;
        assert_ok(parse_with(_i ? CELLS("A") RULE("A", 3) CELLS("A") RULE("A", 4)
                                : RULE("A", 3) CELLS("A") RULE("A", 4) CELLS("A"),
                             options));
        ck_assert_int_eq(rule_of_pattern()->states, 2 + choice);
    }
}

TEST(the_search_goes_from_the_zip_to_beside_it_to_the_rules_folders_to_golly)
{
    setenv("XDG_DATA_DIRS", file_absolute(".").text, true);
    const char *const zipped[] = {"d/a.rle",     CELLS("Mine"),   "MINE.rule", RULE("Mine", 8),
                                  "d/mine.rule", RULE("Mine", 7), NULL};
    write_zip("a.zip", zipped);
    write_file("a.rle", CELLS("Mine"));
    ck_assert(!load("a.rle") && task.error.kind == ERROR_NO_RULE);

    write_in("golly/Rules", "Mine.rule", RULE("Mine", 3));
    assert_ok(load("a.rle"));
    ck_assert(rule_of_pattern()->states == 3 && !rule_own_text(rule_of_pattern()));
    write_in(rule_path_own_folder().text, "Mine.rule", RULE("Mine", 4));
    assert_ok(load("a.rle"));
    ck_assert(rule_of_pattern()->states == 4 && !rule_own_text(rule_of_pattern()));
    write_file("mine.table", TABLE(5));
    assert_ok(load("a.rle"));
    ck_assert(rule_of_pattern()->states == 5 && rule_own_text(rule_of_pattern()));
    assert_ok(load("a.zip"));
    ck_assert_int_eq(rule_of_pattern()->states, 7);

    write_file("Mine.rule", "@RULE Mine\n@TABLE\nn_states:999\n");
    ck_assert(!load("a.rle"));
    assert_contains(task.error.message, "a.rle:1: Mine.rule:3:");
    assert_ok(parse(CELLS("Mine")));
    ck_assert_int_eq(rule_of_pattern()->states, 4);
}

TEST(a_module_beats_a_file_beside_the_pattern_and_none_is_loaded_from_there)
{
    write_file("Seeds.rule", RULE("Seeds", 5));
    write_file("a.rle", CELLS("Seeds"));
    assert_ok(load("a.rle"));
    ck_assert_int_eq(rule_of_pattern()->states, 2);

    static RulePath path;
    rule_path_init(&path, NULL, LIBRARY_FOLDER);
    LoadOptions options = usual_options();
    options.catalog = keep(catalog_scan(&path, SCAN_FULLY, &task));
    copy_file(TEST_MODULES "/drift.so", "Drift.so");
    write_file("a.rle", CELLS("Drift"));
    ck_assert(!load_with("a.rle", options) && task.error.kind == ERROR_NO_RULE);

    write_in("up", "Mine.rule", RULE("Mine", 5));
    write_file("a.rle", CELLS("up/Mine"));
    ck_assert(!load("a.rle"));
}

TEST(a_chosen_rule_is_looked_for_in_the_same_places)
{
    LoadOptions options = usual_options();
    write_file("a.rle", CELLS("Life") RULE("Inside", 4));
    write_file("Beside.rule", RULE("Beside", 5));
    options.rule = "inside";
    assert_ok(load_with("a.rle", options));
    ck_assert_int_eq(rule_of_pattern()->states, 4);
    options.rule = "Beside";
    assert_ok(load_with("a.rle", options));
    ck_assert_int_eq(rule_of_pattern()->states, 5);
}

static const char *const rule_files[][2] = {
    {"Mine.table", TABLE(5) "1,1,1,\u00A01,1,0\u200B\n"},
    {"Mine.rule",
     "# Ren\xE9\r\n@RULE Renamed\r\n@TABLE\r\n" TABLE(5) "@NOTES\n```\n" CELLS("X") "\n\n"},
};

TEST_EACH(a_rule_that_came_with_a_pattern_is_saved_with_it, 2 * 3)
{
    const char *saved = (const char *[]){"b.rle", "b.mc", "b.rle.gz"}[_i / 2];
    write_in("d", rule_files[_i % 2][0], rule_files[_i % 2][1]);
    write_in("d", "a.rle", CELLS("Mine"));
    assert_ok(load("d/a.rle") && pattern_save(saved, &pattern, &task) && load(saved));
    char *once = keep(pattern_print(&pattern, SIZE_MAX, &task));
    assert_ok(parse(once));
    ck_assert_str_eq(keep(pattern_print(&pattern, SIZE_MAX, &task)), once);
    ck_assert(rule_of_pattern()->states == 5 && !pattern.notes.size && !warnings[0]);
    ck_assert_str_eq(picture_of(pattern.world), "XXX/");
}

TEST(such_a_rule_stays_itself_after_a_rescan)
{
    assert_ok(parse(CELLS("Seeds") RULE("Seeds", 5)));
    Catalog *rescanned = keep(catalog_rescan(usual_options().catalog, &task));
    const Rule *again = keep(catalog_reopen(rescanned, rule_of_pattern(), &task));
    ck_assert(rule_is_same(again, rule_of_pattern()) && again->states == 5);
}

TEST(a_macrocell_has_pictures_only_where_golly_reads_them_and_is_read_with_them_anyway)
{
    assert_ok(parse(CELLS("B36/S23")) && pattern_save("a.mc", &pattern, &task));
    assert_contains(read_file("a.mc"), "***$");
    assert_ok(parse(CELLS("Mine") RULE("Mine", 2)) && pattern_save("a.mc", &pattern, &task));
    ck_assert(!strchr(read_file("a.mc"), '$'));
    write_file("Mine.rule", RULE("Mine", 2));
    write_file("a.mc", "[M2] (Life)\n#R Mine\n***$\n4 1 0 0 0\n");
    assert_ok(load("a.mc"));
    ck_assert_str_eq(picture_of(pattern.world), "XXX/");
}

TEST(a_rule_by_itself_is_no_pattern_and_its_text_can_be_had)
{
    write_file("a (1).rule", "\xEF\xBB\xBF" RULE("Mine", 5));
    write_file("Mine.table", TABLE(5));
    write_zip("a.zip", (const char *[]){"d/Mine.table", TABLE(5), NULL});
    static const char *const paths[] = {"a (1).rule", "Mine.table", "a.zip"};
    for (int i = 0; i < LENGTH(paths); i++) {
        ck_assert(!load(paths[i]) && task.error.kind == ERROR_IS_RULE);
        ck_assert_str_eq(keep(rule_text_read(paths[i], NULL, &task)), RULE("Mine", 5));
    }
}

TEST(a_pasted_rule_is_kept_and_replaces_another_only_if_it_may)
{
    static const char post[] = "Try\n[code]" RULE("Mine", 5) "[/code]\nBye";
    ck_assert(!parse(post) && task.error.kind == ERROR_IS_RULE);
    Path file;
    assert_ok(rule_text_keep(post, false, &file, &task.error) &&
              rule_text_keep(RULE("Mine", 5), false, &file, &task.error));
    ck_assert(!rule_text_keep(RULE("MINE", 6), false, &file, &task.error) &&
              task.error.kind == ERROR_WOULD_LOSE);
    ck_assert_str_eq(read_file(file.text), RULE("Mine", 5));
    assert_ok(rule_text_keep(RULE("MINE", 6), true, &file, &task.error) && parse(CELLS("Mine")));
    ck_assert(rule_of_pattern()->states == 6 && count_files(rule_path_own_folder().text) == 1);
}

TEST(a_kept_rule_has_a_name_that_stays_in_its_folder)
{
    static const char *const names[][2] = {{"@RULE ../../a:b and more", "_._.._a_b"},
                                           {"@RULE com1", "_com1"},
                                           {"@RULE Comet", "Comet"}};
    char name[RULE_NAME_SIZE];
    for (int i = 0; i < LENGTH(names); i++) {
        ck_assert(rule_text_name(names[i][0], name));
        ck_assert_str_eq(name, names[i][1]);
    }
    ck_assert(!rule_text_name("@RULE\n", name) && !rule_text_name(CELLS("Life"), name));
}
