#include "core/actions/actions.h"
#include "core/os/thread.h"
#include "tests/window/visitor.h"

#include <signal.h>
#include <sys/resource.h>

static void edit_and_meet_a_changed_file(void)
{
    write_file("a.rle", "3o!");
    open_window("a.rle");
    drag(4, 0, 4, 0);
    write_file("a.rle", "2o$2o!");
    run("file.save");
    assert_drawn("The file has changed");
    ck_assert_str_eq(read_file("a.rle"), "2o$2o!");
}

TEST(a_file_that_was_changed_elsewhere_is_overwritten_only_on_request)
{
    edit_and_meet_a_changed_file();
    click_on("Overwrite");
    ck_assert_str_eq(cells_in("a.rle"), "XXX.X/");
    drag(6, 0, 6, 0);
    run("file.save");
    ck_assert_str_eq(cells_in("a.rle"), "XXX.X.X/");
    close_window();
}

TEST(enter_saves_a_copy_beside_a_file_that_was_changed_elsewhere)
{
    edit_and_meet_a_changed_file();
    press(SDLK_RETURN, 0);
    press(SDLK_RETURN, 0);
    ck_assert_str_eq(cells_in("a copy.rle"), "XXX.X/");
    ck_assert_str_eq(read_file("a.rle"), "2o$2o!");
    close_window();
}

TEST(reloading_a_file_that_was_changed_elsewhere_can_be_undone)
{
    edit_and_meet_a_changed_file();
    click_on("Reload");
    ck_assert(!tab_is_unsaved(shell.tabs.current));
    ck_assert_str_eq(cells_on_screen(), "XX/XX/");
    run("edit.undo");
    ck_assert(tab_is_unsaved(shell.tabs.current));
    ck_assert_str_eq(cells_on_screen(), "XXX.X/");
    close_window();
}

TEST(recovered_work_does_not_overwrite_what_its_file_has_become_since)
{
    write_file("a.rle", "3o!");
    open_window("a.rle");
    drag(4, 0, 4, 0);
    write_file("a.rle", "2o$2o!");
    close_window();
    open_window("");
    click_on("Bring Back");
    run("file.save");
    assert_drawn("The file has changed");
    close_window();
}

TEST(a_running_game_is_saved_at_the_round_on_show_and_runs_on)
{
    write_file("a.rle", "x = 3, y = 3, rule = B3/S23:T64,64\nbo$2bo$3o!");
    open_window("a.rle");
    tab_set_speed(shell.tabs.current, 1000);
    run("play.start_or_stop");
    await(shell_frame(&shell)->generation > 10);
    int64_t on_show = shell_frame(&shell)->generation;
    thread_sleep(0.2);
    run("file.save");

    Game *game = test_game("o!");
    assert_ok(game_load(game, "a.rle", NO_OVERRIDES, &task));
    ck_assert_int_eq(world_generation(world_of(game)), on_show);
    await(shell_frame(&shell)->generation > on_show + 500);
    close_window();
}

TEST(quitting_cancels_long_work_but_not_the_save_behind_it)
{
    open_window("--random 0.3 --seed 1 --grid 512 --rule Seeds");
    Session *session = shell.tabs.current->session;
    action_send(session, "play.go_to", ARGS(ARG_NUMBER(MAX_GENERATION)));
    action_send(session, "file.save_as", ARGS(ARG_TEXT("a.rle")));
    run("file.quit");
    ck_assert(shell.closing.is_window_done);
    close_window();
    ck_assert_uint_gt(strlen(cells_in("a.rle")), 512 * 500);
}

TEST(a_full_disk_is_reported_and_leaves_the_old_file_and_the_board)
{
    write_file("a.rle", "x = 3, y = 1, rule = B3/S23:T400,400\n3o!");
    open_window("a.rle");
    shell.tabs.current->editor.selection = (Area){-200, -200, 199, 199};
    struct rlimit room;
    getrlimit(RLIMIT_FSIZE, &room);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){40000, room.rlim_max});
    run("edit.fill");
    await(is_drawn("not being autosaved"));
    int files = count_files(".");
    run("file.save");
    assert_drawn("a.rle: ");
    ck_assert(tab_is_unsaved(shell.tabs.current) && count_files(".") == files);
    ck_assert_str_eq(cells_in("a.rle"), "XXX/");

    setrlimit(RLIMIT_FSIZE, &room);
    run("file.save");
    ck_assert(!tab_is_unsaved(shell.tabs.current));
    ck_assert_uint_gt(strlen(cells_in("a.rle")), 400 * 399);
    close_window();
}

TEST(reloading_in_answer_to_a_question_about_quitting_does_not_quit)
{
    edit_and_meet_a_changed_file();
    click_on("Cancel");
    run("file.quit");
    click_on("Save");
    click_on("Reload");
    ck_assert(!shell.closing.is_window_done);
    run("edit.undo");
    ck_assert_str_eq(cells_on_screen(), "XXX.X/");
    close_window();
}

TEST(quitting_asks_before_it_stops_an_export)
{
    open_window("--random 0.3 --seed 1 --grid 512 --rule Seeds");
    ImageOptions image = {AREA_EMPTY, .generations = MAX_GENERATION / 2};
    action_send(shell.tabs.current->session, "file.export_image",
                ARGS(ARG_TEXT("a.gif"), ARG_IMAGE(image)));
    await(shell_frame(&shell)->busy.request);
    ck_assert(!tab_is_untouched(shell.tabs.current));
    start("file.quit");
    await(is_drawn("still at work"));
    ck_assert(!shell.closing.is_window_done);
    click_on("Stop");
    ck_assert(shell.closing.is_window_done && !file_info("a.gif").exists);
    close_window();
}
