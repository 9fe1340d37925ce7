#include "frontend/window/board/floating.h"
#include "tests/window/visitor.h"

static Editor *editor(void)
{
    return &shell.tabs.current->editor;
}

static void open_pattern(const char *text)
{
    write_file("a.rle", text);
    open_window("a.rle");
}

static void paste(const char *text)
{
    assert_ok(clipboard_put(shell.services.clipboard, text, &task.error));
    run("edit.paste");
}

TEST(step_back_and_a_running_game_go_by_the_step)
{
    open_pattern("bo$2bo$3o!");
    run("play.step_by");
    enter("0");
    assert_drawn("from 1 to 2^48");
    press(SDLK_BACKSPACE, 0);
    enter("15");
    run("play.longer_step");
    assert_drawn("Step by 30");
    run("play.step");
    run("play.step");
    run("play.back");
    ck_assert_int_eq(shell_frame(&shell)->generation, 30);

    tab_set_speed(shell.tabs.current, 0);
    run("play.start_or_stop");
    await(shell_frame(&shell)->generation > 3000);
    run("play.start_or_stop");
    ck_assert_int_eq(shell_frame(&shell)->generation % 30, 0);

    run("play.set_generation");
    enter("0");
    click_on("30");
    enter("8^7");
    run("play.step");
    assert_drawn("Step by 2^21");
    assert_drawn("Rounds 2,097,152");
    close_window();
}

TEST(a_selection_is_resized_shrunk_counted_and_advanced)
{
    open_pattern("#CXRLE Pos=0,0\nx = 9, y = 1\n3o3b3o!");
    assert_drawn("Bounding box 9 × 1");
    run("tool.select");
    drag(-2, -2, 4, 2);
    await(is_drawn("7 × 5 selected, population 3"));

    const Camera *camera = &shell.tabs.current->canvas.camera;
    float y = (float)camera_pixel_y(camera, 0);
    drag_through(
        (Point[]){{(float)camera_pixel_x(camera, 5), y}, {(float)camera_pixel_x(camera, 7), y}}, 2);
    await(is_drawn("9 × 5 selected, population 4"));
    run("edit.shrink");
    ck_assert(area_equal(editor()->selection, (Area){0, 0, 6, 0}));

    press(SDLK_ESCAPE, 0);
    drag(0, 0, 2, 0);
    press(SDLK_SPACE, MOD_CTRL);
    ck_assert(area_equal(editor()->selection, (Area){0, -1, 2, 1}));
    press(SDLK_SPACE, MOD_SHIFT);
    press(SDLK_ESCAPE, 0);
    ck_assert_str_eq(cells_on_screen(), "X.....X/X.....X/X.....X/");
    assert_drawn("Rounds 0");
    close_window();
}

static Color color_of_cell(int64_t x, int64_t y)
{
    Box box = camera_box_of(&shell.tabs.current->canvas.camera, (Area){x, y, x, y});
    return pixel_at((Point){(float)(box.left + box.right) / 2, (float)(box.top + box.bottom) / 2});
}

TEST(a_floating_paste_is_stepped_nudged_and_placed_in_a_mode)
{
    open_pattern("#CXRLE Pos=0,0\nx = 3, y = 1\n3o!");
    const Palette *palette = &shell.tabs.current->canvas.palette;
    paste("3o!");
    point_at(0, 0);
    press(SDLK_e, 0);
    press(SDLK_RIGHT, 0);
    assert_drawn("1 × 3 at 1, −1");
    ck_assert(color_of_cell(1, -1) == palette->floating && color_of_cell(1, 0) == palette->overlap);

    press(SDLK_m, MOD_SHIFT);
    press(SDLK_m, MOD_SHIFT);
    press(SDLK_RETURN, 0);
    ck_assert_str_eq(cells_on_screen(), ".X./X.X/.X./");

    paste("2o!");
    run("paste.next_phase");
    assert_drawn("died out");
    ck_assert(editor()->floating.floats && editor()->floating.preview);
    close_window();
}

TEST(the_draw_button_hides_shapes_a_bucket_and_a_picker)
{
    open_pattern("#CXRLE Pos=-2,0\nx = 1, y = 1, rule = QuadLife\nC!");
    ck_assert(!is_drawn("Rectangle"));
    click_on("Draw");
    click_on("Rectangle");
    drag(0, 0, 3, 2);
    ck_assert(!is_drawn("Ellipse"));
    run("draw.bucket");
    run("draw.picker");
    drag(-2, 0, -2, 0);
    drag(1, 1, 1, 1);
    ck_assert_str_eq(cells_on_screen(), "3.XXXX/..X33X/..XXXX/");

    run("draw.freehand");
    run("draw.larger");
    drag(-1, 2, -1, 2);
    ck_assert_str_eq(cells_on_screen(), "3.XXXX/33X33X/33XXXX/");
    close_window();
}

TEST(a_cell_is_found_by_its_coordinates_as_the_status_bar_writes_them)
{
    open_pattern("#CXRLE Pos=-12345,77\nx = 1, y = 1\no!");
    run("view.go_to");
    enter("5000 5000");
    ck_assert_str_eq(cells_on_screen(), "");
    run("view.go_to");
    enter("x -12,345, y 77");
    await(is_drawn("1 × 1 selected, population 1"));
    run("view.go_to");
    enter("12");
    assert_drawn("Type two whole numbers");
    close_window();
}

TEST(a_rule_file_s_icons_are_drawn_in_place_of_squares)
{
    open_pattern("#CXRLE Pos=0,0\nx = 1, y = 1, rule = Dots\no!\n@RULE Dots\n@TABLE\nn_states:2\n"
                 "neighborhood:Moore\nsymmetries:none\n@ICONS\ndiamonds\n");
    const Canvas *canvas = &shell.tabs.current->canvas;
    Box box = camera_box_of(&canvas->camera, (Area){0});
    Point corner = {(float)box.left + 1, (float)box.top + 1};
    ck_assert(color_of_cell(0, 0) == canvas->palette.states[1]);
    ck_assert(pixel_at(corner) == canvas->palette.board);
    run("view.icons");
    ck_assert(pixel_at(corner) == canvas->palette.states[1]);
    close_window();
}

TEST(a_named_board_offers_its_name_and_a_change_of_values_is_work_to_save)
{
    open_window("");
    assert_ok(clipboard_put(shell.services.clipboard,
                            "#N Wood 1/2\nx = 1, y = 1, rule = ForestFire(growth=0.5):T9,9\nA!",
                            &task.error));
    run("file.open_text");
    run("rule.reset_values");
    run("tab.close");
    assert_drawn("Save before closing?");
    click_on("Save");
    assert_drawn("Wood 1-2.rle");
    close_window();
}

TEST(copies_of_a_tab_with_a_long_name_can_be_told_apart)
{
    write_file("a-gun-with-a-very-long-name.rle", "3o!");
    open_window("a-gun-with-a-very-long-name.rle");
    run("file.fork");
    run("file.fork");
    assert_drawn("e copy ");
    assert_drawn("…copy 2");
    close_window();
}

TEST(a_nudged_pattern_stays_when_the_pointer_leaves_and_the_view_keeps_up_with_it)
{
    open_pattern("o!");
    paste("3o!");
    point_at(4, 4);
    press(SDLK_RIGHT, 0);
    Area nudged = floating_area(editor());
    point_at(-9, 9);
    click_on("Xor");
    ck_assert(area_equal(floating_area(editor()), nudged));

    drag(-9, 9, -9, 9);
    point_at(3, 3);
    ck_assert(area_contains(floating_area(editor()), 3, 3));
    for (int i = 0; i < 8; i++)
        press(SDLK_RIGHT, MOD_SHIFT);
    const Camera *camera = &editor()->canvas->camera;
    ck_assert_int_eq(camera_box_of(camera, floating_area(editor())).right, camera->box.right);
    ck_assert(shell_frame(&shell)->counts.population == 1);
    close_window();
}

TEST(a_search_knows_the_words_of_golly_and_opens_no_file_twice)
{
    write_file("spin.gif.rle", "3o!");
    open_window("spin.gif.rle");
    run("help.search");
    enter("set generation");
    enter("1234");
    assert_drawn("Round 1,234 · Life");
    run("help.search");
    enter("gif");
    assert_drawn("Export an animation");
    press(SDLK_ESCAPE, 0);
    run("tab.new");
    run("help.search");
    enter("spin.gif.rle");
    assert_drawn("open already");
    ck_assert(shell.tabs.count == 2 && shell.tabs.current == shell.tabs.items[0]);
    close_window();
}
