/* The Objects page, the names on the board, and the search tab. */
#include "frontend/window/shell/commands/commands.h"
#include "tests/window/visitor.h"

static void open_pattern(const char *text)
{
    write_file("a.rle", text);
    open_window("a.rle");
}

static Color color_beside(int64_t x, int64_t y)
{
    Box box = camera_box_of(&shell.tabs.current->canvas.camera, (Area){x, y, x, y});
    return pixel_at((Point){(float)(box.left + box.right) / 2, (float)(box.top + box.bottom) / 2});
}

TEST(a_click_on_an_object_marks_it_on_the_board_and_opens_its_measures)
{
    open_pattern("2o7b3o$2o!");
    run("play.identify");
    assert_drawn("2 separate objects. Together they repeat every 2 rounds:");
    ck_assert(!is_drawn("xp2_7"));
    Color plain = color_beside(9, 1);
    click_on("Blinker");
    assert_drawn("xp2_7 Period 2 Population 3 Mod 1 Heat 4.0");
    assert_drawn("period 2 still");
    ck_assert(color_beside(9, 1) != plain && color_beside(2, 1) == plain);
    close_window();
}

TEST(a_selection_is_identified_at_its_place_among_the_blocks)
{
    open_pattern("#CXRLE Pos=1,0\nx = 2, y = 2, rule = Billiard Ball Machine\n2o$2o!");
    run("edit.select_all");
    run("play.identify");
    assert_drawn("Still life");
    close_window();
}

TEST(keep_looking_follows_a_pattern_four_times_as_far)
{
    /* Two gliders that meet head on, after 60,000 rounds. */
    open_pattern("bo$2bo$3o30000$30002b3o$30002bo$30003bo!");
    run("play.identify");
    assert_drawn("it has not settled by round 50,000");
    click_on("Keep Looking");
    assert_drawn("at round 60,0");
    click_on("Go There");
    ck_assert_int_gt(shell_frame(&shell)->generation, 60000);
    close_window();
}

TEST(the_first_board_names_its_objects_and_any_other_when_asked)
{
    open_window("");
    await(is_drawn("Beehive stays still") && is_drawn("Glider travels"));
    assert_drawn("Blinker repeats every 2 rounds");
    assert_drawn("R-pentomino what will it do?");
    run("file.new");
    drag(0, 0, 2, 0);
    ck_assert(!is_drawn("Blinker"));
    run("view.names");
    await(is_drawn("Blinker"));
    drag(3, 0, 3, 0);
    ck_assert(!is_drawn("Blinker"));
    close_window();
}

static void search_until_ships(void)
{
    open_pattern("3o!");
    run("search.start");
    click_on("Spaceships");
    await(is_drawn("Glider"));
    click_on("Stop");
    await(is_drawn("Continue"));
    click_on("Glider");
}

TEST(a_find_opens_in_a_tab_and_goes_to_the_library_and_its_soup_can_be_watched)
{
    search_until_ships();
    assert_drawn("Speed c/4 diagonal");
    ck_assert(!command_is_enabled(command_named("edit.clear"), &shell));
    click_on("To Library");
    await(is_drawn("Added to your library"));
    ck_assert_int_eq(count_files(".local/share/life/patterns"), 1);
    click_on("Open");
    ck_assert_str_eq(tab_names(), "a.rle Search: Life [Glider] ");
    ck_assert(shell_frame(&shell)->counts.population == 5);
    run("tab.previous");
    click_on("Watch");
    await(shell_frame(&shell)->generation > 0);
    assert_contains(tab_names(), "[Soup k_");
    ck_assert(shell.tabs.current->canvas.switches[FOLLOW_PATTERN]);
    run("tab.previous");
    run("file.new");
    assert_contains(tab_names(), "Glider");
    close_window();
}

TEST(a_search_is_continued_and_exported_and_asks_before_it_ends)
{
    search_until_ships();
    int64_t soups = shell.tabs.current->search->report.totals.soups;
    click_on("Continue");
    await(shell.tabs.current->search->report.totals.soups > soups);
    click_on("Stop");
    click_on("Export…");
    enter("finds");
    await(is_drawn("Exported"));
    assert_contains(read_file("finds.csv"), ",Glider,\"Spaceship, c/4 diagonal\",k_");
    assert_contains(read_file("finds.csv"), ",B3/S23,C1,");
    run("tab.close");
    click_on("Cancel");
    ck_assert_int_eq(shell.tabs.count, 2);
    run("tab.close");
    click_on("End It");
    ck_assert_str_eq(tab_names(), "[a.rle] ");
    close_window();
}

TEST(a_search_keeps_its_finds_until_it_is_started_again_under_another_rule)
{
    search_until_ships();
    run("rule.enter");
    enter("HighLife");
    assert_drawn("The rule has been changed.");
    assert_drawn("xq4_153");
    click_on("Start Again");
    ck_assert_str_eq(tab_names(), "a.rle [Search: HighLife] ");
    ck_assert(!is_drawn("has been changed"));
    close_window();
}
