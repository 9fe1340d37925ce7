#include "core/actions/actions.h"
#include "core/base/str.h"
#include "frontend/window/shell/commands/commands.h"
#include "tests/window/visitor.h"

static void open_pattern(const char *text)
{
    write_file("a.rle", text);
    open_window("a.rle");
}

TEST(no_two_commands_share_a_name_and_each_has_something_to_do)
{
    const Command *command;
    for (int i = 0; (command = command_at(i)); i++) {
        if (!command->name)
            continue;
        ck_assert_ptr_eq(command_named(command->name), command);
        const Action *action = action_named(command->name);
        bool can_send = action && action->takes[1] == VALUE_NONE &&
                        (action->takes[0] == VALUE_NONE || action->takes[0] == VALUE_AREA);
        ck_assert_msg(can_send || command->on_shell || command->on_tabs || command->on_tab ||
                          command->adjust,
                      "%s does nothing", command->name);
    }
}

TEST(no_two_commands_share_a_key)
{
    char taken[4096] = " ", keys[64], word[68];
    const Command *command;
    for (int i = 0; (command = command_at(i)); i++) {
        str_copy(keys, sizeof keys, command->keys ? command->keys : "");
        for (const char *key = strtok(keys, " "); key; key = strtok(NULL, " ")) {
            str_format(word, sizeof word, " %s ", key);
            ck_assert_msg(!strstr(taken, word), "%s is taken", key);
            str_append(taken, sizeof taken, "%s ", key);
        }
    }
    assert_contains(taken, " Ctrl+Shift+Z ");
}

TEST(the_toolbar_and_the_menus_do_what_they_say)
{
    open_pattern("3o!");
    click_on("Step");
    ck_assert_str_eq(cells_on_screen(), "X/X/X/");
    click_on("Back");
    ck_assert_str_eq(cells_on_screen(), "XXX/");
    click_on("Start");
    await(shell_frame(&shell)->generation > 2);
    click_on("Stop");
    click_on("Restore");
    ck_assert_int_eq(shell_frame(&shell)->generation, 0);

    click_on("Rule");
    click_on("QuadLife");
    click_on("4");
    drag(3, 0, 3, 0);
    ck_assert_str_eq(cells_on_screen(), "XXX4/");
    click_on("Edit");
    click_on("Undo Drawing");
    ck_assert_str_eq(cells_on_screen(), "XXX/");
    click_on("Clear");
    ck_assert_str_eq(cells_on_screen(), "");
    close_window();
}

TEST(the_side_panel_has_the_statistics_the_rule_and_what_identify_finds)
{
    open_pattern("x = 3, y = 3, rule = QuadLife\nb2A$2A$bA!");
    assert_drawn("Population 5");
    run("play.identify");
    assert_drawn("8 Block Still life, 4 cells");
    run("panel.rule");
    assert_drawn("every cell looks at its eight neighbours");
    click_on(shell_frame(&shell)->rule->state_names[3]);
    drag(3, 0, 3, 0);
    ck_assert_str_eq(cells_on_screen(), ".XX3/XX../.X../");
    click_on("Objects");
    assert_drawn("The board has been changed since.");
    run("view.panel");
    ck_assert(!is_drawn("Objects"));
    run("panel.stats");
    assert_drawn("Population 6");
    close_window();
}

static void go_to(const char *text)
{
    run("play.go_to");
    enter(text);
}

TEST(a_generation_with_a_sign_counts_from_the_round_on_show)
{
    open_pattern("#CXRLE Gen=100\nx = 3, y = 3\nbo$2bo$3o!");
    go_to("+35328");
    assert_drawn("Rounds 35,428");
    go_to("-28");
    assert_drawn("Rounds 35,400");
    go_to("-40000");
    assert_drawn("That is before round 0");
    close_window();
}

/* A glider's population of 5 is half way up the graph, level with that label. */
static int pixels_on_the_line(void)
{
    Point label = place_of("5");
    unsigned bright = color_brightness(shell.tabs.current->canvas.palette.states[1]) / 2;
    int count = 0;
    for (int x = 30; x < 200; x++)
        count += color_brightness(pixel_at((Point){label.x + (float)x, label.y - 1})) > bright ||
                 color_brightness(pixel_at((Point){label.x + (float)x, label.y})) > bright;
    return count;
}

TEST(the_graph_draws_no_line_through_rounds_that_were_never_counted)
{
    open_pattern("bo$2bo$3o!");
    for (int i = 0; i < 4; i++)
        run("play.step");
    ck_assert_int_gt(pixels_on_the_line(), 160);
    go_to("1e12");
    ck_assert_int_lt(pixels_on_the_line(), 10);
    assert_drawn("not counted");
    close_window();
}

TEST(a_new_width_in_life_ini_cannot_make_a_sphere_that_is_no_square)
{
    open_pattern("x = 3, y = 1, rule = B3/S23:S100\n3o!");
    write_file("life.ini", "[grid]\nwidth = 63\n");
    await(is_drawn("From life.ini"));
    settle();
    run("play.step");
    ck_assert_str_eq(cells_on_screen(), "X/X/X/");
    Grid grid = shell_frame(&shell)->grid;
    ck_assert(grid.width == 63 && grid.height == 63 && grid.twist == TWIST_SPHERE);
    close_window();
}

TEST(a_rule_that_is_refused_comes_back_to_its_prompt)
{
    open_pattern("3o!");
    run("rule.enter");
    enter("B9/S2");
    assert_drawn("B9/S2");
    assert_drawn("counts from 0 to 8");
    enter("Seeds");
    assert_drawn("Seeds · unbounded");
    close_window();
}
