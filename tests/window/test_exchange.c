/* What comes from other programs, and goes to them. */
#include "core/base/str.h"
#include "tests/desktop/display.h"
#include "tests/window/visitor.h"

#include <sys/wait.h>

/* The window must go on answering meanwhile. */
static void have_run(const char *command)
{
    pid_t program = program_start(command);
    int status = 0;
    await(waitpid(program, &status, WNOHANG) == program);
    ck_assert_msg(status == 0, "%s failed", command);
    settle();
}

static void drop(const char *what)
{
    char command[512];
    str_format(command, sizeof command, "%s $(xdotool search --name ' - Life$') %s", DRAG, what);
    have_run(command);
}

static void offer(const char *path)
{
    char command[256];
    str_format(
        command, sizeof command,
        "xclip -selection clipboard %s && until xclip -selection clipboard -o | cmp -s - %s; "
        "do sleep 0.02; done",
        path, path);
    have_run(command);
}

TEST(a_pattern_of_megabytes_crosses_the_clipboard_both_ways)
{
    open_window("--random 0.4 --seed 1 --grid 2400");
    Count population = shell_frame(&shell)->counts.population;
    run("edit.select_all");
    run("edit.copy");
    have_run("xclip -selection clipboard -o >copied.rle");
    ck_assert_int_gt(file_info("copied.rle").size, 4 << 20);

    offer("copied.rle");
    run("edit.clear");
    run("edit.paste");
    press(SDLK_RETURN, 0);
    ck_assert_ldouble_eq(shell_frame(&shell)->counts.population, population);
    close_window();
}

TEST(a_selection_past_the_clipboards_limit_is_offered_a_file_and_is_not_cut)
{
    char text[2048] = "[M2]\n*.*.*.*$*.*.*.*$*.*.*.*$*.*.*.*$*.*.*.*$*.*.*.*$*.*.*.*$*.*.*.*$\n";
    for (int level = 4; level <= 13; level++)
        str_append(text, sizeof text, "%d %d %d %d %d\n", level, level - 3, level - 3, level - 3,
                   level - 3);
    write_file("stripes.mc", text);
    open_window("stripes.mc");
    run("edit.select_all");
    run("edit.cut");
    assert_drawn("more than 64 MB");
    ck_assert(!shell_frame(&shell)->undo_label);
    click_on("Save the Selection…");
    enter("part.mc");
    Game *game = test_game("o!");
    assert_ok(game_load(game, "part.mc", NO_OVERRIDES, &task));
    ck_assert_ldouble_eq(counts_of(world_of(game)).population, 0x1p25L);
    close_window();
}

TEST(dropped_text_keeps_its_empty_rows_and_dropped_files_get_a_tab_each)
{
    write_file("rows.txt", "OO.\n\n\n.OO\n");
    write_file("a.rle", "3o!");
    write_file("b.rle", "4o!");
    open_window("");
    drop("text rows.txt");
    ck_assert_str_eq(cells_on_screen(), "XX./.../.../.XX/");
    drop("files a.rle b.rle");
    ck_assert_str_eq(tab_names(), "[a.rle] b.rle ");
    close_window();
}

static const char rule[] = "@RULE Rightwards\n@TABLE\nn_states:2\nneighborhood:vonNeumann\n"
                           "symmetries:none\n0,0,0,0,1,1\n";

TEST_EACH(the_text_of_a_rule_can_be_kept_and_played, 3)
{
    write_file("rule.txt", rule);
    write_file("a.rle", "o!");
    open_window("a.rle");
    if (_i == 0) {
        offer("rule.txt");
        run("edit.paste");
    } else {
        drop(_i == 1 ? "text rule.txt" : "files rule.txt");
    }
    assert_drawn("a rule called Rightwards");
    click_on("Keep and Play");
    run("play.step");
    ck_assert_str_eq(cells_on_screen(), "XX/");
    assert_contains(read_file(".local/share/life/rules/Rightwards.rule"), "0,0,0,0,1,1");
    close_window();
}

TEST(one_of_several_patterns_can_be_chosen_and_saving_it_spares_the_others)
{
    write_file("two.rle", "#N Row\nx = 3, y = 1\n3o!\n\n#N Block\nx = 2, y = 2\n2o$2o!\n");
    open_window("two.rle");
    assert_drawn("two.rle holds 2 patterns");
    click_on("Block");
    click_on("Open");
    ck_assert_str_eq(tab_names(), "[Block] ");
    ck_assert_str_eq(cells_on_screen(), "XX/XX/");
    run("file.save");
    assert_drawn("Save as");
    close_window();
}
