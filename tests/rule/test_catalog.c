#include "core/base/str.h"
#include "tests/support/fixtures.h"

#include <stdlib.h>
#include <unistd.h>

static Catalog *scan(const char *chosen, const char *library, ScanDepth depth)
{
    static RulePath path;
    rule_path_init(&path, chosen, library);
    Catalog *catalog = keep(catalog_scan(&path, depth, &task));
    catalog_warn(catalog, NULL, &task);
    return catalog;
}

static bool offers(const Catalog *catalog, const char *name)
{
    for (int i = 0; catalog_entry(catalog, i); i++)
        if (strcmp(catalog_entry(catalog, i)->name, name) == 0)
            return true;
    return false;
}

TEST(a_rule_answers_to_its_name_and_notation_in_any_case)
{
    ck_assert_str_eq(test_rule("b3/s23", ISA_PORTABLE)->name, "Life");
    ck_assert_str_eq(test_rule("QUADLIFE", ISA_PORTABLE)->notation, "QuadLife");
}

TEST(a_name_that_a_file_could_not_hold_whole_is_refused)
{
    LifeRule given = test_rule("Life", ISA_PORTABLE)->definition, read;
    char notation[RULE_NAME_SIZE + 1] = {0};
    given.notation = memset(notation, 'a', RULE_NAME_SIZE - 1);
    assert_ok(module_read_rule(&given, &read, &task.error));
    notation[RULE_NAME_SIZE - 1] = 'a';
    ck_assert(!module_read_rule(&given, &read, &task.error));
    assert_contains(task.error.message, "limited to 255 bytes");
}

TEST(the_core_knows_no_rule)
{
    Catalog *catalog = scan(NULL, ".", SCAN_FULLY);
    ck_assert(!catalog_entry(catalog, 0) && !catalog_open(catalog, "Life", &task));
    assert_contains(task.error.message, "\"Life\"");
    assert_contains(task.error.message, ".local/share/life/rules");
}

TEST(a_quick_scan_has_only_the_modules_that_have_been_tried_before)
{
    copy_file(TEST_MODULES "/drift.so", "mine.so");
    Catalog *quick = scan(".", LIBRARY_FOLDER, SCAN_QUICKLY);
    ck_assert(offers(quick, "Life") && !offers(quick, "Drift") && !catalog_fingerprint(quick));
    ck_assert(offers(keep(catalog_rescan(quick, &task)), "Drift"));
    ck_assert(offers(scan(".", LIBRARY_FOLDER, SCAN_QUICKLY), "Drift"));
    copy_file(TEST_MODULES "/flash.so", "mine.so");
    ck_assert(!offers(scan(".", LIBRARY_FOLDER, SCAN_QUICKLY), "Flash"));
}

TEST(a_loaded_module_outlives_its_file_being_overwritten_and_leaves_no_copy)
{
    copy_file(TEST_MODULES "/drift.so", "mine.so");
    Rule *rule = keep(catalog_open(scan(".", LIBRARY_FOLDER, SCAN_FULLY), "Drift", &task));
    write_file("mine.so", "");
    ck_assert_int_eq(rule_next(rule, (uint8_t[9]){1}), 1);
    ck_assert_int_eq(count_files(".cache/life"), 1);
}

TEST(an_empty_item_in_the_rules_path_is_not_the_current_folder)
{
    setenv("LIFE_RULES_PATH", ":/one::/two:", true);
    static RulePath path;
    rule_path_init(&path, "/chosen", "/bundled");
    ck_assert_int_eq(path.count, 5);
    ck_assert_str_eq(path.folders[0].text, "/chosen");
    ck_assert_str_eq(path.folders[2].text, "/two");
    ck_assert_str_eq(path.folders[4].text, "/bundled/rules");
}

TEST(modules_that_do_not_load_are_named_and_the_rest_still_work)
{
    write_file("text.so", "hello");
    copy_file(TEST_MODULES "/drift.so", "half.so");
    ck_assert(truncate("half.so", 5000) == 0);
    setenv("LIFE_RULES_PATH", FAULTY_MODULES, true);
    Catalog *catalog = scan(".", LIBRARY_FOLDER, SCAN_FULLY);
    assert_contains(warnings, "text.so: cannot be loaded");
    assert_contains(warnings,
                    "half.so: loading it crashed with a bus error, as a half-written file does");
    assert_contains(warnings, "NO_ENTRY.so: it has no entry point");
    assert_contains(warnings, "VERSION.so: it was built for ABI version 99");
    assert_contains(warnings, "STATES.so: the rule STATES has 1 states");
    assert_contains(warnings, "LOAD.so: loading it crashed with a segmentation fault");
    ck_assert_int_eq(rule_next(keep(catalog_open(catalog, "Life", &task)), (uint8_t[9]){1, 1, 1}),
                     1);
}

static const char *const faults[][2] = {
    {"CRASH", "its next function crashed with a segmentation fault"},
    {"DEPTH", "its next function crashed with a segmentation fault"},
    {"HANG", "its next function hangs"},
    {"EXIT", "its next function called exit()"},
    {"RANGE", "its next function gave state 9"},
    {"MOODY", "its next function is not pure"},
    {"KERNEL", "disagrees with next: it gave 0 and not 1"},
};

TEST_EACH(a_faulty_rule_is_refused_with_the_neighbourhood_that_shows_it, LENGTH(faults))
{
    Path module = path_join(FAULTY_MODULES, faults[_i][0]);
    str_append(module.text, PATH_SIZE, ".so");
    copy_file(module.text, "mine.so");
    Catalog *catalog = scan(".", LIBRARY_FOLDER, SCAN_FULLY);
    Error fault;
    ck_assert(!catalog_fault(catalog_candidate(catalog, 0), &fault));
    ck_assert(!catalog_open(catalog, faults[_i][0], &task));
    assert_contains(task.error.message, faults[_i][1]);
    assert_contains(task.error.message, "on the neighbourhood 1 0 0 / 1 1 0 / 0 0 1");
    ck_assert(catalog_fault(catalog_candidate(catalog, 0), &fault));
    ck_assert_str_eq(fault.message, task.error.message);
}

TEST(a_family_that_crashes_on_one_name_is_not_asked_for_it)
{
    copy_file(FAULTY_MODULES "/OPEN.so", "mine.so");
    Catalog *catalog = scan(".", LIBRARY_FOLDER, SCAN_FULLY);
    ck_assert(!catalog_open(catalog, "Trap", &task));
    assert_contains(task.error.message, "mine.so: its open function crashed");
    keep(catalog_open(catalog, "B36/S23", &task));
}

TEST(a_family_tells_an_invalid_name_from_one_that_is_not_its_own)
{
    ck_assert_int_eq(test_rule("Fade17", ISA_PORTABLE)->states, 17);
    ck_assert_str_eq(test_rule("Fade3", ISA_PORTABLE)->name, "Brain");
    ck_assert_str_eq(test_rule("brain", ISA_PORTABLE)->notation, "Fade3");
    ck_assert(!catalog_open(test_catalog(ISA_PORTABLE), "Fade999", &task));
    assert_contains(task.error.message, "Fade takes 3 to 256 states");
    ck_assert(!catalog_open(test_catalog(ISA_PORTABLE), "Lif", &task));
    assert_contains(task.error.message, "did you mean Life?");
}

TEST(a_family_can_read_a_file_from_the_rules_folders)
{
    write_file("Fade.TXT", "9");
    setenv("LIFE_RULES_PATH", ".", true);
    ck_assert_int_eq(test_rule("FadeFromFile", ISA_PORTABLE)->states, 9);
}

TEST(fields_beyond_a_rules_own_size_count_as_absent)
{
    LifeRule old = test_rule("Life", ISA_PORTABLE)->definition, read;
    old.size = offsetof(LifeRule, data);
    assert_ok(module_read_rule(&old, &read, &task.error));
    ck_assert(read.next && !read.notation && !read.extension);
}

static uint8_t update_nothing(LifeCell *cell)
{
    return cell->state;
}

static int weigh(int dx, int dy, const float *params)
{
    return dx + dy + !params;
}

static int weigh_member(int dx, int dy, const LifeCell *cell)
{
    return weigh(dx, dy, cell->params);
}

TEST(a_rule_with_both_forms_of_weight_is_refused)
{
    LifeRule given = {sizeof given, "Both", 2, .update = update_nothing, .weight = weigh}, read;
    assert_ok(module_read_rule(&given, &read, &task.error));
    given.family_weight = weigh_member;
    ck_assert(!module_read_rule(&given, &read, &task.error));
    assert_contains(task.error.message, "both of its forms");
}
