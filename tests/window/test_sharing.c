#include "frontend/window/shell/opening.h"
#include "tests/window/visitor.h"

static void open_pattern(const char *text)
{
    write_file("a.rle", text);
    open_window("a.rle");
}

TEST(an_animation_is_previewed_as_one_period_and_then_exported)
{
    open_pattern("bo$2bo$3o!");
    run("file.export_animation");
    assert_drawn("4 frames Loops without a seam from round 0, following the pattern");
    type("99");
    assert_drawn("A cell has from 1 to 64 pixels");
    press(SDLK_BACKSPACE, 0);
    click_on("Some rounds");
    assert_drawn("288 × 288 pixels · 100 frames");
    click_on("Export…");
    press(SDLK_RETURN, 0);
    ck_assert_mem_eq(read_file("a.gif"), "GIF89a\x20\1\x20\1", 10);
    close_window();
}

TEST(the_loop_and_the_focus_stay_while_the_rounds_a_frame_are_typed)
{
    open_pattern("bo$2bo$3o!");
    run("file.export_animation");
    click_on("1 (auto)");
    type("3");
    assert_drawn("Loops without a seam from round 0, after 3 periods");
    type("000000000000000001");
    assert_drawn("limit of 2^62 rounds");
    press('a', MOD_CTRL);
    type("2");
    assert_drawn("2 frames Loops without a seam");
    close_window();
}

TEST(what_soon_burns_out_is_offered_as_the_way_there)
{
    open_pattern("3o$bo!");
    run("file.export_animation");
    assert_drawn("Rounds 0 to 100");
    click_on("One period");
    assert_drawn("2 frames Loops without a seam from round 9");
    close_window();
}

TEST(an_exported_picture_opens_again_and_is_not_saved_over)
{
    open_pattern("x = 3, y = 1, rule = QuadLife\nABC!");
    run("file.export_image");
    press(SDLK_RETURN, 0);
    press(SDLK_RETURN, 0);
    run("edit.clear");
    opening_file(&shell.tabs, "a.png");
    settle();
    ck_assert_str_eq(cells_on_screen(), "X23/");
    run("file.save");
    assert_drawn("Save as");
    close_window();
}

static const char *on_clipboard(void)
{
    char *text;
    clipboard_ask(shell.services.clipboard);
    await(clipboard_take(shell.services.clipboard, &text, &task.error));
    return keep(text);
}

TEST(the_selection_is_copied_as_an_apgcode_or_for_a_forum)
{
    open_pattern("#CXRLE Pos=0,0\nx = 9, y = 3\nbo5b2o$2bo$3o!");
    run("tool.select");
    drag(7, 0, 8, 1);
    run("edit.copy_apgcode");
    assert_drawn("only a still life");
    drag(-1, -1, 3, 3);
    run("edit.copy_apgcode");
    ck_assert_str_eq(on_clipboard(), "xq4_153");
    run("edit.copy_for_forum");
    ck_assert_str_eq(on_clipboard(), "[code]\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n[/code]\n");
    close_window();
}
