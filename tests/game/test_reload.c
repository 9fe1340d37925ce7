#include "core/base/str.h"
#include "tests/support/fixtures.h"

#include <stdlib.h>

static Game *game_with_own_rules(const char *pattern)
{
    setenv("LIFE_RULES_PATH", ".", true);
    static RulePath path;
    rule_path_init(&path, NULL, LIBRARY_FOLDER);
    Catalog *catalog = keep(catalog_scan(&path, SCAN_FULLY, &task));
    Runtime *runtime = keep(runtime_new(catalog, (Limits){1, 256}, &task.error));
    Game *game =
        keep(game_new(runtime, (GameOptions){.stats = true, .interactive = true}, &task.error));
    assert_ok(game_load_text(game, pattern, NO_OVERRIDES, &task) &&
              game_advance(game, 2, PACE_STEADY, &task));
    return game;
}

static Game *game_with_module(void)
{
    copy_file(TEST_MODULES "/drift.so", "mine.so");
    return game_with_own_rules("x = 1, y = 1, rule = Drift:T9,9\no!");
}

static bool rescan(Game *game)
{
    bool is_new = runtime_rescan(game_runtime(game), &task);
    game_refresh_rule(game, &task);
    return is_new;
}

static const char *rule_of(const Game *game)
{
    return world_spec(world_of(game)).rule->name;
}

TEST(a_new_build_takes_over_the_board_and_those_that_restore_brings_back)
{
    Game *game = game_with_module();
    copy_file(TEST_MODULES "/flash.so", "mine.so");
    ck_assert(rescan(game) && !rescan(game));
    ck_assert_str_eq(rule_of(game), "Flash");
    ck_assert(world_generation(world_of(game)) == 2 && world_stats(world_of(game)).deaths == 2 &&
              !game_undo_label(game));
    assert_ok(game_restore(game, &task));
    ck_assert_str_eq(rule_of(game), "Flash");
    ck_assert_str_eq(picture_of(world_of(game)), "X/");
}

TEST_EACH(the_old_rule_keeps_running_if_the_new_one_is_bad_or_gone, 3)
{
    static const char *const reasons[] = {"the new mine.so is faulty", "gave state 9",
                                          "its file is gone"};
    Game *game = game_with_module();
    copy_file(_i ? FAULTY_MODULES "/RANGE.so" : FAULTY_MODULES "/LOAD.so", "mine.so");
    if (_i == 2)
        file_remove("mine.so");
    ck_assert(rescan(game));
    assert_contains(warnings, "Drift keeps running as it was");
    assert_contains(warnings, reasons[_i]);
    assert_ok(game_advance(game, 1, PACE_STEADY, &task));
    ck_assert_int_eq(counts_of(world_of(game)).bounds.left, 3);
}

static void write_still_rule(int states)
{
    char text[100];
    str_format(text, sizeof text,
               "@RULE Still\n@TABLE\nn_states:%d\nneighborhood:Moore\nsymmetries:none\n", states);
    write_file("Still.rule", text);
}

TEST(a_build_with_other_states_is_an_edit_only_if_cells_lose_theirs)
{
    write_still_rule(40);
    Game *game = game_with_own_rules("x = 3, y = 1, rule = Still\nACE!");
    write_still_rule(6);
    ck_assert(rescan(game) && world_spec(world_of(game)).rule->states == 6);
    ck_assert(!game_undo_label(game) || !strstr(game_undo_label(game), "Rule"));
    ck_assert_str_eq(warnings, "");

    write_still_rule(4);
    ck_assert(rescan(game));
    assert_contains(warnings, "lacks the state of 1 cell; Undo brings it back");
    ck_assert_str_eq(picture_of(world_of(game)), "X3X/");
    game_undo(game, &task);
    game_refresh_rule(game, &task);
    ck_assert_str_eq(picture_of(world_of(game)), "X35/");
}
