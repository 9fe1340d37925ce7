#include "tests/window/visitor.h"

#include <SDL.h>

static void open_pattern(const char *text)
{
    write_file("a.rle", text);
    open_window("a.rle");
}

static void reopen(void)
{
    close_window();
    open_window("");
}

static void play(int rounds)
{
    run("play.go_to");
    enter(number_plain(rounds).text);
}

static int population(void)
{
    return (int)shell_frame(&shell)->counts.population;
}

TEST(lessons_are_offered_once_and_each_board_does_what_its_words_say)
{
    open_window("");
    click_on("Show Me");
    assert_drawn("1 of 6");
    click_on("Step");
    ck_assert_str_eq(cells_on_screen(), "X/X/X/");
    click_on("Next");
    play(2);
    ck_assert_int_eq(population(), 4 + 6 + 5 + 6 + 8);
    click_on("Next");
    play(4);
    ck_assert_str_eq(cells_on_screen(), ".X./..X/XXX/");
    click_on("Next");
    play(90);
    assert_drawn("Population 51");
    click_on("Next");
    play(300);
    ck_assert(shell_frame(&shell)->counts.states[3] == 47 && population() == 74);
    click_on("Next");
    Point counts = place_of("An empty cell is born with");
    drag_through(&(Point){counts.x + 6 * 30 + 10, counts.y + 28}, 1);
    play(12);
    ck_assert_int_eq(population(), 2 * 12);
    ck_assert_str_eq(tab_names(), "[Learn Life] ");
    click_on("Finish");
    ck_assert(!is_drawn("6 of 6"));
    reopen();
    ck_assert(!is_drawn("Show Me"));
    close_window();
}

TEST(a_lesson_never_takes_the_place_of_a_drawing)
{
    open_window("");
    run("learn.begin");
    drag(3, 3, 3, 3);
    run("learn.next");
    run("learn.previous");
    ck_assert_str_eq(tab_names(), "Learn Life [Learn Life 2] ");
    run("tab.next");
    ck_assert_int_eq(population(), 4);
    close_window();
}

TEST(a_board_of_one_species_is_offered_a_deal_that_keeps_its_cells)
{
    open_pattern("#CXRLE Pos=-70,-1\nx = 140, y = 2\n140o$140o!");
    run("rule.enter");
    enter("QuadLife");
    Area before = shell_frame(&shell)->counts.bounds;
    click_on("Deal Out the Species");
    const CellCounts *counts = &shell_frame(&shell)->counts;
    ck_assert(population() == 280 && memcmp(&before, &counts->bounds, sizeof before) == 0);
    for (int state = 1; state <= 4; state++)
        ck_assert(counts->states[state] > 20);
    run("edit.undo");
    ck_assert(shell_frame(&shell)->counts.states[1] == 280);
    close_window();
}

TEST(new_goes_back_to_the_usual_grid_after_an_unbounded_pattern)
{
    open_pattern("3o!");
    write_file("life.ini", "[grid]\nwidth = 50\n");
    await(is_drawn("This board is unbounded"));
    run("file.new");
    assert_drawn("50 × 60, edges wrap");
    click_on("Grid Size");
    click_on("Unbounded");
    run("file.new");
    ck_assert(grid_is_unbounded(shell_frame(&shell)->grid));
    close_window();
}

TEST(choices_are_remembered_unless_life_ini_says_otherwise)
{
    const Settings *settings = &shell.services.launch.settings;
    write_file("life.ini", "[window]\ntheme = dark\n");
    open_window("");
    run("view.theme");
    run("play.faster");
    run("panel.objects");
    SDL_SetWindowSize(shell.screen.window, 1000, 700);
    await(shell.services.ui.window.w == 1000);
    reopen();
    ck_assert(settings->theme == THEME_LIGHT && shell.tabs.current->speed == 20);
    ck_assert(shell.services.ui.window.w == 1000 && shell.services.ui.window.h == 700);
    ck_assert_int_eq(shell.panel.page, PAGE_OBJECTS);
    ck_assert_str_eq(read_file("life.ini"), "[window]\ntheme = dark\n");
    close_window();

    write_file("life.ini", "[window]\nwidth = 900\n");
    open_window("");
    ck_assert(shell.services.ui.window.w == 900 && shell.tabs.current->speed == 20);
    close_window();
    write_file("life.ini", "[window]\nwidth = 1280\n");
    open_window("");
    ck_assert(shell.services.ui.window.w == 1280 && shell.services.ui.window.h == 700);
    close_window();
}

TEST(the_smallest_window_keeps_room_for_the_board_and_shows_reset_values)
{
    write_file("life.ini", "[window]\nwidth = 640\nheight = 480\n");
    open_pattern("x = 1, y = 1, rule = Lenia(T=5):T64,64\nA!");
    run("panel.rule");
    Box board = shell.tabs.current->canvas.camera.box;
    ck_assert_int_gt(board.right - board.left, 400);
    click_on("Reset Values");
    ck_assert_str_eq(shell_frame(&shell)->rule->notation, "Lenia");
    run("file.new_random");
    assert_drawn("Density");
    ck_assert(!is_drawn("Shares"));
    close_window();
}
