/* Real layouts. Keys are pressed through the X server, by their places. */
#include "core/base/str.h"
#include "frontend/window/shell/window.h"
#include "tests/desktop/display.h"
#include "tests/window/visitor.h"

#include <SDL.h>

/* X's numbers for the places, by what an American keyboard has there. */
#define KEY_3 "12"
#define KEY_6 "15"
#define KEY_9 "18"
#define KEY_0 "19"
#define KEY_MINUS "20"
#define KEY_Q "24"
#define KEY_Y "29"
#define KEY_LEFT_BRACKET "34"
#define KEY_RIGHT_BRACKET "35"
#define KEY_S "39"
#define KEY_K "45"
#define KEY_L "46"
#define KEY_N "57"
#define KEYPAD_2 "88"
#define KEYPAD_PLUS "86"
#define NUM_LOCK "77"
#define CTRL "37+"
#define SHIFT "50+"
#define ALT_GR "108+"
#define SUPER "133+"

static void shell_command(const char *start, const char *rest)
{
    char command[256];
    str_format(command, sizeof command, "%s %s", start, rest);
    ck_assert_msg(program_succeeds(program_start(command)), "%s", command);
}

/* F12 means nothing, but once it has arrived so has all before it. */
static void strike(const char *keys)
{
    shell_command("xdotool key --delay 0", keys);
    shell_command("xdotool keydown", "96");
    await(SDL_GetKeyboardState(NULL)[SDL_SCANCODE_F12]);
    shell_command("xdotool keyup", "96");
    await(!SDL_GetKeyboardState(NULL)[SDL_SCANCODE_F12]);
    settle();
}

static void open_with_layout(const char *layout)
{
    write_file("a.rle", "x = 3, y = 1, rule = 23/3/9\n3A!");
    open_window("a.rle");
    shell_command("xdotool search --name ' - Life$' windowfocus --sync", "");
    strike("96"); /* X gives a layout to the keyboard that was last used */
    shell_command("setxkbmap", layout);
    strike("96");
}

static const char *const other_alphabets[][2] = {{"ru", "ты"}, {"gr", "νσ"}};

TEST_EACH(shortcuts_work_in_another_alphabet_and_fields_still_take_it, LENGTH(other_alphabets))
{
    open_with_layout(other_alphabets[_i][0]);
    strike(KEY_N);
    strike(CTRL KEY_S);
    assert_contains(read_file("a.rle"), "Gen=1");
    strike(CTRL KEY_K " " KEY_N " " KEY_S);
    assert_drawn(other_alphabets[_i][1]);
    press(SDLK_ESCAPE, 0);
    strike(CTRL KEY_Q);
    await(shell.closing.is_window_done);
    close_window();
}

TEST(french_digits_and_brackets_work)
{
    open_with_layout("fr");
    const Tab *tab = shell.tabs.current;
    strike(KEY_3 " " ALT_GR KEY_MINUS);
    ck_assert(tab->editor.brush == 3 && tab->speed == 20);
    strike(SHIFT KEY_6 " " KEY_RIGHT_BRACKET);
    ck_assert(tab->editor.brush == 6 && tab->speed == 30);
    close_window();
}

TEST(german_brackets_and_the_keypad_work_and_super_is_left_to_the_desktop)
{
    open_with_layout("de");
    const Tab *tab = shell.tabs.current;
    strike(ALT_GR KEY_9 " " ALT_GR KEY_0 " " SUPER KEY_L);
    ck_assert(tab->speed == 20 && tab->step == 2 && tab->editor.brush == 1);
    ck_assert(tab->canvas.switches[SHOW_GRID_LINES]);
    run("view.zoom_out");
    int cell_size = tab->canvas.camera.cell_size;
    strike(KEY_LEFT_BRACKET " " NUM_LOCK " " KEYPAD_2 " " KEYPAD_PLUS);
    ck_assert(tab->speed == 15 && tab->editor.brush == 2);
    ck_assert_int_gt(tab->canvas.camera.cell_size, cell_size);
    run("edit.clear");
    strike(CTRL KEY_Y); /* which reads Z */
    ck_assert(shell_frame(&shell)->counts.population == 3);
    close_window();
}

TEST(an_input_method_composes_at_the_caret_and_search_folds_any_script)
{
    write_file("Планёр.rle", "o!");
    open_window("Планёр.rle");
    run("help.search");
    window_handle(&shell, &(SDL_Event){.edit = {SDL_TEXTEDITING, .text = "にほん"}});
    glance();
    ck_assert(place_of("にほん").x == shell.services.ui.caret.x);
    window_handle(&shell, &(SDL_Event){.text = {SDL_TEXTINPUT, .text = "пЛАНЁР"}});
    settle();
    ck_assert(is_drawn("пЛАНЁР") && !is_drawn("Nothing matches") && !is_drawn("にほん"));
    close_window();
}

static uint64_t picture_of_text(const char *text)
{
    uint32_t pixels[32 * 32] = {0};
    fonts_draw(shell.services.ui.fonts, &(Painter){pixels, 32, 1, {0, 0, 32, 32}}, FONT_BODY, text,
               (Point){4, 16}, 0xFFFFFF);
    return str_hash_more(0, pixels, sizeof pixels);
}

/* Until then, both characters are the same box. */
TEST(a_name_in_a_script_that_the_font_lacks_gets_a_system_font)
{
    open_window("");
    ck_assert(picture_of_text("生") == picture_of_text("命"));
    tab_set_label(shell.tabs.current, "生命");
    await(picture_of_text("生") != picture_of_text("命"));
    close_window();
}
