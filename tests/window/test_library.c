#include "tests/window/visitor.h"

#include <stdlib.h>

static void open_library(void)
{
    setenv("XDG_DATA_DIRS", "/nowhere", true);
    open_window("");
    run("file.new");
    run("file.library");
}

TEST(a_pattern_is_placed_unless_it_is_of_another_rule)
{
    open_library();
    enter("glider");
    press(SDLK_RETURN, 0);
    ck_assert_str_eq(cells_on_screen(), ".X./..X/XXX/");

    run("file.library");
    press(SDLK_BACKSPACE, 0);
    click_on("Any rule");
    type("H");
    press(SDLK_RETURN, 0);
    await(is_drawn("A replicator of 12 cells"));
    press(SDLK_RETURN, 0);
    ck_assert_str_eq(shell_frame(&shell)->rule->name, "HighLife");
    ck_assert_int_eq(shell.tabs.count, 2);
    close_window();
}

TEST(a_folder_is_added_to_the_library_and_taken_off_again)
{
    assert_ok(folder_make("hoard", &task.error));
    write_file("hoard/a.rle", "#N Wisp\n#C A gun, it says.\n3o!");
    write_file("hoard/b.rle", "#N Tuft\no!");
    open_library();
    click_on("Add Folder…");
    enter("hoard");
    click_on("Add");
    await(is_drawn("Tuft"));
    click_on("Any kind");
    click_on("Gun");
    await(is_drawn("Wisp Life · 3 × 1 A gun, it says."));
    ck_assert(!is_drawn("Tuft"));
    click_on("Remove");
    assert_drawn("Gosper glider gun");
    ck_assert(!is_drawn("hoard") && count_files("hoard") == 2);
    close_window();
}

TEST(load_shows_a_preview_and_saving_can_make_a_folder)
{
    write_file("a.rle", "#C Three in a row.\n3o!");
    write_file("bad.rle", "x = 1, y = 1\no?!");
    open_window("");
    run("file.open");
    click_on("bad.rle");
    await(is_drawn("bad.rle:2: "));
    click_on("a.rle");
    await(is_drawn("Life · 3 × 1 Three in a row."));
    click_on("Load");

    run("file.save_as");
    click_on("New Folder");
    enter("bad.rle");
    assert_drawn("cannot make the folder");
    click_on("New Folder");
    enter("rows");
    click_on("Save");
    ck_assert_str_eq(cells_in("rows/a.rle"), "XXX/");
    close_window();
}

TEST(the_library_opens_where_it_was_left)
{
    open_library();
    type("eater");
    click_on("Eater 5");
    press(SDLK_ESCAPE, 0);
    run("file.library");
    await(is_drawn("A block and a tub with a tail"));
    type("snark");
    await(is_drawn("A reflector at rest"));
    close_window();
}

TEST(a_pattern_is_placed_again_in_the_phase_that_it_had)
{
    open_library();
    enter("blinker");
    run("paste.next_phase");
    press(SDLK_RETURN, 0);
    run("edit.undo");
    run("edit.paste_again");
    press(SDLK_RETURN, 0);
    ck_assert_str_eq(cells_on_screen(), "X/X/X/");
    close_window();
}
