#include "frontend/ui/field.h"
#include "frontend/ui/menu.h"
#include "frontend/ui/widgets.h"
#include "tests/support/test.h"

static Ui ui;

static void begin(Input input, Point pointer)
{
    Error error;
    if (!ui.fonts)
        ui = (Ui){.painter.scale = 1,
                  .fonts = fonts_open(1, &error),
                  .theme = &dark_theme,
                  .window = {0, 0, 640, 480}};
    ui_end_pass(&ui);
    ui.input = input;
    ui.pointer = pointer;
    ui_begin_pass(&ui);
}

static void begin_key(SDL_Keycode key, int modifiers)
{
    begin((Input){INPUT_KEY, .key = key, .modifiers = modifiers}, (Point){0});
}

static bool is_clicked(Point press, Point release, bool is_disabled)
{
    ButtonLook look = {"OK", .is_disabled = is_disabled};
    begin((Input){INPUT_PRESS, .button = BUTTON_LEFT}, press);
    ck_assert(!button(&ui, (Rect){10, 10, 50, 20}, look));
    begin((Input){INPUT_RELEASE, .button = BUTTON_LEFT}, release);
    return button(&ui, (Rect){10, 10, 50, 20}, look);
}

TEST(a_click_is_a_press_and_a_release_on_an_enabled_button)
{
    Point inside = {20, 20}, outside = {200, 20};
    ck_assert(is_clicked(inside, inside, false));
    ck_assert(!is_clicked(inside, outside, false) && !is_clicked(outside, inside, false));
    ck_assert(!is_clicked(inside, inside, true));
}

TEST(typing_replaces_the_selection_and_backspace_takes_a_whole_character)
{
    Field field;
    field_set(&field, "Untitled.rle");
    field.selection.caret = 8;
    begin((Input){INPUT_TEXT, .text = "été"}, (Point){0});
    ck_assert(field_edit(&ui, (Rect){0, 0, 200, 30}, "Name", &field));
    begin_key(SDLK_BACKSPACE, 0);
    field_edit(&ui, (Rect){0, 0, 200, 30}, "Name", &field);
    ck_assert_str_eq(field.text, "ét.rle");
}

TEST(keys_skip_disabled_items_and_enter_submenus)
{
    static Menus menus;
    MenuState state = {0};
    int file = menus_add(&menus, (MenuItem){MENU_BAR, .label = "File"});
    menus_add(&menus, (MenuItem){file, .label = "New"});
    menus_add(&menus, (MenuItem){file, "Save", .is_disabled = true});
    int more = menus_add(&menus, (MenuItem){file, .label = "More"});
    menus_add(&menus, (MenuItem){more, .label = "One"});
    menus_add(&menus, (MenuItem){more, .label = "Two"});
    const SDL_Keycode keys[] = {SDLK_F10, SDLK_DOWN, SDLK_RIGHT, SDLK_t, SDLK_RETURN};
    const MenuItem *chosen = NULL;
    for (int i = 0; i < LENGTH(keys); i++) {
        begin_key(keys[i], 0);
        chosen = menus_show(&ui, (Rect){0, 0, 640, 30}, &menus, &state);
    }
    ck_assert(chosen == &menus.items[5] && state.depth == 0);
}

TEST(the_focus_stays_on_its_field_when_one_before_it_comes_or_goes)
{
    static Ui form = {.focus = 1, .focus_count = 1};
    bool was_shown = false;
    ui_keep_focus(&form, true, &was_shown);
    ck_assert_int_eq(form.focus, 2);
    ui_keep_focus(&form, false, &was_shown);
    ck_assert_int_eq(form.focus, 1);
    form.focus = 0;
    ui_keep_focus(&form, true, &was_shown);
    ck_assert_int_eq(form.focus, 0);
}
