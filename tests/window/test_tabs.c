#include "core/actions/actions.h"
#include "core/base/str.h"
#include "core/os/thread.h"
#include "frontend/window/shell/commands/commands.h"
#include "frontend/window/shell/window.h"
#include "tests/window/visitor.h"

static void open_two_files(void)
{
    write_file("a.rle", "x = 3, y = 1, rule = B3/S23:T40,30\n3o!");
    write_file("b.rle", "x = 2, y = 2, rule = QuadLife\nAB$CD!");
    open_window("a.rle b.rle");
}

TEST(each_file_gets_a_tab_with_its_own_rule_grid_and_undo)
{
    open_two_files();
    ck_assert_str_eq(tab_names(), "[a.rle] b.rle ");
    assert_drawn("Life · 40 × 30");
    drag(3, 0, 3, 0);
    ck_assert_str_eq(cells_on_screen(), "XXX.X/");

    press(SDLK_TAB, MOD_CTRL);
    ck_assert_str_eq(cells_on_screen(), "X2/34/");
    assert_drawn("QuadLife · unbounded");
    ck_assert(!command_is_enabled(command_named("edit.undo"), &shell));

    click_on("a.rle");
    run("edit.undo");
    ck_assert_str_eq(cells_on_screen(), "XXX/");
    close_window();
}

TEST(new_and_load_take_the_place_of_an_untouched_tab_and_of_no_other)
{
    write_file("a.rle", "3o!");
    open_window("");
    ck_assert_str_eq(tab_names(), "[Welcome] ");
    run("file.open");
    enter("a.rle");
    ck_assert_str_eq(tab_names(), "[a.rle] ");
    run("play.step");
    run("file.new");
    run("file.new");
    click_on("a.rle");
    ck_assert_str_eq(cells_on_screen(), "X/X/X/");
    run("tab.new");
    ck_assert_str_eq(tab_names(), "a.rle Untitled [Untitled 2] ");
    close_window();
}

TEST(a_file_that_cannot_be_read_leaves_no_tab_behind)
{
    write_file("bad.rle", "x = 1, y = 1\no?!");
    write_file("a.rle", "3o!");
    open_window("bad.rle a.rle bad.rle");
    ck_assert_str_eq(tab_names(), "[a.rle] ");
    assert_drawn("bad.rle:2: ");
    close_window();

    open_window("bad.rle nowhere.rle");
    ck_assert_str_eq(tab_names(), "[Welcome] ");
    close_window();
}

TEST(a_duplicate_goes_its_own_way_from_the_same_position)
{
    open_two_files();
    run("play.step");
    run("file.fork");
    ck_assert_str_eq(tab_names(), "a.rle [a copy] b.rle ");
    ck_assert(shell_frame(&shell)->generation == 1 && shell_frame(&shell)->stats.births == 2);
    drag(2, 0, 2, 0);
    ck_assert_str_eq(cells_on_screen(), "X../X.X/X../");
    run("tab.previous");
    ck_assert_str_eq(cells_on_screen(), "X/X/X/");
    close_window();
}

TEST(cells_are_copied_from_one_tab_to_another)
{
    open_two_files();
    run("edit.select_all");
    run("edit.copy");
    run("tab.next");
    run("edit.paste");
    drag(1, 3, 1, 3);
    ck_assert_str_eq(cells_on_screen(), "X2./34./.../XXX/");
    close_window();
}

TEST(a_hidden_tab_rests_but_finishes_long_work)
{
    open_two_files();
    Tab *first = shell.tabs.items[0], *second = shell.tabs.items[1];
    tab_set_speed(first, SPEED_MAX);
    run("play.start_or_stop");
    await(tab_frame(first)->generation > 10);
    run("tab.next");
    action_send(first->session, "play.stop_at_outlook", ARGS(ARG_NUMBER(false)));
    settle();
    int64_t rested_at = tab_frame(first)->generation;

    action_send(second->session, "play.go_to", ARGS(ARG_NUMBER(1000000)));
    run("tab.new");
    thread_sleep(0.1);
    action_send(first->session, "play.stop_at_outlook", ARGS(ARG_NUMBER(false)));
    settle();
    ck_assert(tab_frame(first)->generation == rested_at &&
              tab_frame(second)->generation == 1000000);
    click_on("a.rle");
    await(tab_frame(first)->generation > rested_at);
    close_window();
}

TEST(closing_asks_only_about_a_tab_that_is_unsaved)
{
    open_two_files();
    drag(3, 0, 3, 0);
    press(SDLK_w, MOD_CTRL);
    assert_drawn("a.rle has changes");
    click_on("Cancel");
    ck_assert_str_eq(tab_names(), "[a.rle] b.rle ");
    run("tab.close");
    click_on("Save");
    ck_assert_str_eq(tab_names(), "[b.rle] ");
    ck_assert_str_eq(cells_in("a.rle"), "XXX.X/");
    run("tab.close");
    ck_assert_str_eq(tab_names(), "[Untitled] ");
    close_window();
}

static void draw_in_both(void)
{
    open_two_files();
    drag(3, 0, 3, 0);
    run("tab.next");
    drag(3, 0, 3, 0);
}

TEST(quitting_shows_each_unsaved_tab_and_can_be_called_off_at_any)
{
    draw_in_both();
    run("file.quit");
    ck_assert_str_eq(tab_names(), "[a.rle] b.rle ");
    click_on("Don't Save");
    ck_assert_str_eq(tab_names(), "a.rle [b.rle] ");
    click_on("Cancel");
    ck_assert(!shell.closing.is_window_done && tab_is_unsaved(shell.tabs.items[0]));

    run("file.quit");
    click_on("Don't Save");
    click_on("Save");
    ck_assert(shell.closing.is_window_done);
    close_window();
    ck_assert_str_eq(cells_in("a.rle"), "XXX/");
    ck_assert_str_eq(cells_in("b.rle"), "X2.X/34../");
    AbandonedAutosaves left;
    autosave_folder_find_abandoned(&left);
    ck_assert_uint_eq(left.count, 0);
}

TEST(keys_wait_until_a_question_has_been_shown)
{
    open_two_files();
    drag(3, 0, 3, 0);
    window_handle(&shell, &(SDL_Event){.type = SDL_QUIT});
    ck_assert(dialogs_are_open(&shell.services.dialogs) && window_is_behind(&shell));
    settle();
    press(SDLK_TAB, 0);
    press(SDLK_RETURN, 0);
    ck_assert(shell.closing.is_window_done);
    ck_assert_str_eq(cells_in("a.rle"), "XXX/");
    close_window();
}

TEST(quitting_stops_when_the_saving_of_a_tab_is_cancelled)
{
    open_window("");
    drag(0, 0, 3, 0);
    run("file.quit");
    click_on("Save");
    assert_drawn("Save as");
    click_on("Cancel");
    ck_assert(!shell.closing.is_window_done && !is_drawn("Save before"));
    close_window();
}

TEST(every_unsaved_tab_comes_back_after_an_end_without_questions)
{
    draw_in_both();
    close_window();
    open_window("");
    assert_drawn("a.rle");
    assert_drawn("b.rle");
    click_on("Bring Back");
    ck_assert_int_eq(shell.tabs.count, 2);
    click_on("a.rle");
    ck_assert_str_eq(cells_on_screen(), "XXX.X/");
    click_on("b.rle");
    ck_assert_str_eq(cells_on_screen(), "X2.X/34../");
    run("file.save");
    ck_assert_str_eq(cells_in("b.rle"), "X2.X/34../");
    close_window();
}

TEST(among_fifty_tabs_the_current_one_is_in_view_and_any_can_be_found)
{
    char words[1024] = "", name[16];
    for (int i = 0; i < 50; i++) {
        str_format(name, sizeof name, "p%02d.rle", i);
        write_file(name, i == 37 ? "4o!" : "3o!");
        str_append(words, sizeof words, "%s ", name);
    }
    open_window(words);
    ck_assert(shell.tabs.count == 50 && is_drawn("p00.rle") && !is_drawn("p49.rle"));
    run("tab.previous");
    ck_assert(!is_drawn("p00.rle") && is_drawn("p49.rle"));
    click_on("50");
    enter("37");
    assert_drawn("p37.rle");
    ck_assert_str_eq(cells_on_screen(), "XXXX/");
    close_window();
}

TEST(a_tab_that_is_drawn_in_while_quitting_waits_is_asked_about_again)
{
    draw_in_both();
    run("file.quit");
    click_on("Don't Save");
    action_send(shell.tabs.items[0]->session, "edit.paint",
                ARGS(ARG_SEGMENT(((Segment){5, 0, 5, 0, .state = 1}))));
    click_on("Save");
    assert_drawn("a.rle has changes");
    ck_assert(!shell.closing.is_window_done);
    close_window();
}

TEST(an_answer_about_one_file_does_not_close_another)
{
    write_file("a.rle", "3o!");
    write_file("two.rle", "#N Row\nx = 3, y = 1\n3o!\n\n#N Block\nx = 2, y = 2\n2o$2o!\n");
    write_file("odd.rle", "x = 1, y = 1, rule = Nonesuch\no!");
    open_window("a.rle two.rle");
    click_on("Block");
    click_on("Open");
    ck_assert_str_eq(tab_names(), "a.rle [Block] ");
    close_window();

    open_window("a.rle odd.rle odd.rle");
    click_on("Open the Cells");
    ck_assert_str_eq(tab_names(), "a.rle [odd.rle] ");
    ck_assert(!dialogs_are_open(&shell.services.dialogs));
    close_window();
}

TEST(the_duplicate_of_a_changed_file_is_unsaved_too)
{
    open_two_files();
    run("rule.enter");
    enter("Seeds");
    run("file.fork");
    ck_assert(tab_is_unsaved(shell.tabs.current));
    close_window();
}

TEST(no_two_tabs_have_the_same_name)
{
    assert_ok(folder_make("old", &task.error));
    write_file("a.rle", "3o!");
    write_file("old/a.rle", "3o!");
    open_window("a.rle");
    for (int i = 0; i < 2; i++) {
        run("tab.new");
        run("file.open");
        enter(file_absolute(i ? "a.rle" : "old/a.rle").text);
    }
    ck_assert_str_eq(tab_names(), "a.rle a.rle (old) [a.rle (2)] ");
    for (int i = 0; i < 2; i++) {
        run("tab.new");
        run("edit.notes");
        enter("Twin");
    }
    assert_contains(tab_names(), " Twin [Twin 2] ");
    close_window();
}

static void assert_offered(const char *name)
{
    run("file.save_as");
    assert_drawn(name);
    press(SDLK_ESCAPE, 0);
}

TEST(save_as_offers_the_best_name_that_is_known)
{
    open_window("--random 0.3 --rule HighLife");
    assert_offered("HighLife soup.rle");
    run("edit.notes");
    enter("Ash");
    assert_offered("Ash.rle");
    run("tab.new");
    assert_offered("HighLife.rle");
    run("file.library");
    type("block");
    click_on("Place");
    press(SDLK_RETURN, 0);
    assert_offered("Block.rle");
    close_window();
}

TEST(values_that_were_typed_with_a_rule_are_work_to_save)
{
    open_window("--random 0.3");
    run("rule.enter");
    enter("ForestFire(growth=0.5)");
    run("edit.clear");
    run("tab.close");
    assert_drawn("Save before closing?");
    close_window();
}
