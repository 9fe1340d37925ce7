#include "fixtures.h"
#include "str.h"

#include <stdlib.h>
#include <unistd.h>

static Catalog *scan(const char *chosen, const char *bundled)
{
    static RulePath path;
    rule_path_init(&path, chosen, bundled);
    Catalog *catalog = catalog_scan(&path, &task.error);
    assert_ok(catalog);
    return catalog;
}

TEST(a_rule_answers_to_its_name_and_notation_in_any_case)
{
    ck_assert_str_eq(test_rule("b3/s23", ISA_PORTABLE)->name, "Life");
    ck_assert_str_eq(test_rule("QUADLIFE", ISA_PORTABLE)->notation, "QuadLife");
}

TEST(the_core_knows_no_rule)
{
    Catalog *catalog = scan(NULL, ".");
    ck_assert(!catalog_entry(catalog, 0) && !catalog_open(catalog, "Life", &task.error));
    assert_contains(task.error.message, "\"Life\"");
    assert_contains(task.error.message, ".local/share/life/rules");
    catalog_release(catalog);
}

TEST(a_module_that_is_dropped_in_is_found_by_the_next_scan)
{
    Catalog *before = scan(NULL, BUNDLED_MODULES);
    ck_assert(!catalog_is_stale(before) && folder_make(".local/share/life/rules", &task.error));
    ck_assert(symlink(TEST_MODULES "/drift.so", ".local/share/life/rules/mine.so") == 0);
    ck_assert(catalog_is_stale(before));
    Catalog *after = scan(NULL, BUNDLED_MODULES);
    int last = 0;
    while (catalog_entry(after, last + 1))
        last++;
    ck_assert_str_eq(catalog_entry(after, last)->name, "Drift");
    ck_assert_str_eq(catalog_entry(after, last)->note, "mine.so");
    catalog_release(before);
    catalog_release(after);
}

TEST(an_empty_item_in_the_rules_path_is_not_the_current_folder)
{
    setenv("LIFE_RULES_PATH", ":/one::/two:", true);
    static RulePath path;
    rule_path_init(&path, "/chosen", "/bundled");
    ck_assert_int_eq(path.count, 5);
    ck_assert_str_eq(path.folders[0].text, "/chosen");
    ck_assert_str_eq(path.folders[2].text, "/two");
    ck_assert_str_eq(path.folders[4].text, "/bundled");
}

TEST(faulty_modules_are_named_and_the_rest_still_work)
{
    write_file("text.so", "hello");
    setenv("LIFE_RULES_PATH", FAULTY_MODULES, true);
    Catalog *catalog = scan(".", BUNDLED_MODULES);
    for (int i = 0; catalog_problem(catalog, i); i++)
        task_warn(&task, "%s", catalog_problem(catalog, i));
    assert_contains(warnings, "text.so: cannot be loaded");
    assert_contains(warnings, "NO_ENTRY.so: it has no entry point");
    assert_contains(warnings, "VERSION.so: it was built for ABI version 99");
    assert_contains(warnings, "STATES.so: the rule Lonely has 1 states");
    Rule *life = catalog_open(catalog, "Life", &task.error);
    catalog_release(catalog);
    ck_assert_int_eq(life->definition.next((uint8_t[9]){1, 1, 1}, NULL), 1);
    rule_release(life);
}

TEST(a_family_tells_an_invalid_name_from_one_that_is_not_its_own)
{
    ck_assert_int_eq(test_rule("Fade17", ISA_PORTABLE)->states, 17);
    ck_assert_str_eq(test_rule("Fade3", ISA_PORTABLE)->name, "Brain");
    ck_assert_str_eq(test_rule("brain", ISA_PORTABLE)->notation, "Fade3");
    ck_assert(!catalog_open(test_catalog(ISA_PORTABLE), "Fade999", &task.error));
    ck_assert_str_eq(task.error.message, "Fade takes 3 to 256 states");
    ck_assert(!catalog_open(test_catalog(ISA_PORTABLE), "Lif", &task.error));
    assert_contains(task.error.message, "did you mean Life?");
}

TEST(a_family_can_read_a_file_from_the_rules_folders)
{
    write_file("fade.txt", "9");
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
