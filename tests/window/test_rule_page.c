#include "core/base/str.h"
#include "frontend/window/shell/opening.h"
#include "tests/window/visitor.h"

#include <stdlib.h>
#include <unistd.h>

static void open_rule_page(const char *pattern)
{
    setenv("LIFE_RULES_PATH", TEST_MODULES, true);
    write_file("a.rle", pattern);
    open_window("a.rle");
    run("panel.rule");
}

static const Rule *rule_in_play(void)
{
    return shell_frame(&shell)->rule;
}

static void click_below(const char *label, float right, float down)
{
    Point at = place_of(label);
    drag_through((Point[]){{at.x + right, at.y + down}}, 1);
}

TEST(a_drag_of_a_slider_acts_at_once_and_is_one_step_of_undo)
{
    open_rule_page("x = 1, y = 1, rule = Knobs(seed=5):T40,40\no!");
    Point label = place_of("Rain");
    Point path[4];
    for (int i = 0; i < LENGTH(path); i++)
        path[i] = (Point){label.x + 33 * (float)(i + 1), label.y + 83} /* on the next one's */;
    drag_through(path, LENGTH(path));
    ck_assert_str_eq(rule_in_play()->notation, "Knobs(step=5,seed=5)");
    drag_through(path, 2);
    ck_assert_str_eq(rule_in_play()->notation, "Knobs(step=3,seed=5)");
    run("edit.undo");
    ck_assert_str_eq(rule_in_play()->notation, "Knobs(step=5,seed=5)");
    run("edit.undo");
    ck_assert_str_eq(rule_in_play()->notation, "Knobs(seed=5)");
    ck_assert_ptr_null(shell_frame(&shell)->undo_label);
    close_window();
}

TEST(a_value_can_be_typed_and_a_wrong_one_changes_nothing)
{
    open_rule_page("x = 1, y = 1, rule = Knobs(rain=0.25,seed=77):T40,40\no!");
    click_on("0.25");
    enter("0.125");
    click_on("77");
    enter("18446744073709551615");
    ck_assert_str_eq(rule_in_play()->notation, "Knobs(rain=0.125,seed=18446744073709551615)");
    click_on("0.125");
    enter("much");
    assert_drawn("rain takes a number, not \"much\"");
    click_on("0.125");
    enter("2");
    assert_drawn("from 0 to 1");
    ck_assert(rule_in_play()->values[0] == 0.125F);
    click_on("Reset Values");
    ck_assert_str_eq(rule_in_play()->notation, "Knobs(seed=18446744073709551615)");
    close_window();
}

TEST(a_typed_value_is_applied_by_tab_by_a_command_and_by_leaving_for_another_tab)
{
    open_rule_page("x = 1, y = 1, rule = Knobs(rain=0.25,seed=77):T40,40\no!");
    click_on("0.25");
    type("1e-3");
    press(SDLK_TAB, 0);
    type("4");
    press(SDLK_s, MOD_CTRL);
    assert_contains(read_file("a.rle"), "Knobs(rain=0.001,step=4,seed=77)");
    run("file.fork");
    click_on("77");
    type("8");
    click_on("a.rle");
    ck_assert_uint_eq(rule_in_play()->seed, 77);
    press(SDLK_TAB, MOD_CTRL);
    ck_assert_uint_eq(rule_in_play()->seed, 8);
    close_window();
}

TEST(values_outlast_choosing_the_rule_again_copying_it_and_editing_the_copy)
{
    ck_assert(symlink("/bin/true", "xdg-open") == 0);
    setenv("PATH", ".:/usr/bin:/bin", true);
    open_rule_page("x = 1, y = 1, rule = ForestFire(growth=0.03,seed=42):T40,40\nA!");
    run("rule.browse");
    await(is_drawn("QuadLife"));
    click_on("Use My Cells");
    ck_assert_str_eq(rule_in_play()->notation, "ForestFire(growth=0.03,seed=42)");
    run("rule.copy");
    enter("Woods");
    await(strcmp(rule_in_play()->name, "Woods") == 0 && shell.authoring.source == C_SOURCE_OWN);
    run("rule.edit");
    await(!shell.authoring.to_play.text[0]);
    settle();
    ck_assert_str_eq(rule_in_play()->notation, "Woods(growth=0.03,seed=42)");
    close_window();
}

TEST(the_numbers_of_a_counting_rule_are_buttons)
{
    open_rule_page("3o!");
    click_below("An empty cell is born with", 6 * 30 + 10, 28);
    ck_assert_str_eq(rule_in_play()->notation, "B36/S23");
    click_below("A live cell survives with", 2 * 30 + 10, 28);
    ck_assert_str_eq(rule_in_play()->notation, "B36/S3");
    ck_assert_str_eq(cells_on_screen(), "XXX/");
    close_window();
}

TEST(the_cell_under_the_pointer_says_what_it_sees_and_why_it_changes)
{
    open_rule_page("3o!");
    point_at(0, 0);
    assert_drawn("1 live neighbour. It will die of loneliness: it needs 2 or 3.");
    point_at(1, 0);
    assert_drawn("2 live neighbours. It survives.");
    point_at(1, 1);
    assert_drawn("3 live neighbours. A cell will be born here.");
    point_at(0, 1);
    assert_drawn("It stays empty: a birth needs 3.");
    close_window();
}

static const struct {
    const char *pattern, *words;
} sights[] = {
    {"rule = QuadLife\nABC$DAB!", "5 live neighbours. It will die of overpopulation"},
    {"rule = QuadLife\nA.B$.C!", "A cell will be born here. Its species is Rose."},
    {"rule = 345/2/4\nA.B$BAC!", "2 live neighbours. A cell will be born here."},
    {"rule = B3/S23V\nobo$3o!", "3 live neighbours. A cell will be born here."},
    {"rule = ForestFire:T6,6\n3A$BAB!", "It sees 3 Tree."},
};

TEST(the_cell_under_the_pointer_counts_only_the_neighbours_that_its_rule_does)
{
    open_rule_page("o!");
    for (int i = 0; i < LENGTH(sights); i++) {
        char text[128];
        str_format(text, sizeof text, "#CXRLE Pos=0,0\nx = 3, y = 2, %s", sights[i].pattern);
        opening_text(&shell.tabs, text);
        settle();
        point_at(1, 0);
        assert_drawn(sights[i].words);
    }
    assert_drawn("its four nearest neighbours");
    close_window();
}

TEST(a_rule_that_needs_another_grid_offers_it_and_undo_takes_both_back)
{
    open_rule_page("x = 1, y = 1, rule = B3/S23:T21,21\no!");
    run("rule.enter");
    enter("LoneGas");
    ck_assert_str_eq(rule_in_play()->name, "Life");
    click_on("Change the Grid");
    ck_assert_str_eq(rule_in_play()->name, "LoneGas");
    ck_assert_int_eq(shell_frame(&shell)->grid.width, 22);
    run("edit.undo");
    ck_assert_str_eq(rule_in_play()->name, "Life");
    ck_assert_int_eq(shell_frame(&shell)->grid.width, 21);
    close_window();
}

TEST(a_board_converts_to_history_and_back_without_its_trace)
{
    open_rule_page("3o!");
    run("rule.to_history");
    run("play.step");
    ck_assert_str_eq(cells_on_screen(), ".X./2X2/.X./");
    run("rule.to_plain");
    ck_assert_str_eq(rule_in_play()->name, "Life");
    ck_assert_str_eq(cells_on_screen(), "X/X/X/");
    close_window();
}

TEST(browse_finds_a_rule_and_plays_it_on_my_cells_or_on_its_own_board)
{
    open_rule_page("3o!");
    run("rule.browse");
    await(is_drawn("QuadLife"));
    type("highlife");
    ck_assert(!is_drawn("QuadLife"));
    click_on("Use My Cells");
    ck_assert_str_eq(rule_in_play()->notation, "B36/S23");
    ck_assert_str_eq(cells_on_screen(), "XXX/");

    run("rule.browse");
    await(is_drawn("Use My Cells") && is_drawn("Day & Night"));
    enter("quadlife");
    ck_assert_int_eq(shell.tabs.count, 2);
    ck_assert_str_eq(rule_in_play()->name, "QuadLife");
    ck_assert(shell_frame(&shell)->counts.population > 3);
    close_window();
}
