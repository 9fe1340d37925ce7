#include "frontend/window/toolbar.h"

#include "core/base/basics.h"
#include "core/base/str.h"
#include "frontend/ui/widgets.h"
#include "frontend/window/commands.h"
#include "frontend/window/speed.h"

#include <math.h>

#define GAP 8.0F
#define SWATCH 32.0F
#define START_WIDTH 88.0F
#define TOOL_WIDTH 60.0F
#define SPEED_TEXT_WIDTH 58.0F
#define ROW_HEIGHT 32.0F
#define ONE_ROW_WIDTH 1140.0F
enum { MAX_SWATCHES = 6 };

static void command_button(App *app, Rect rect, const char *name, ButtonLook look)
{
    const Command *command = command_named(name);
    char keys[32], tip[160];
    command_describe_keys(command, keys, sizeof keys);
    str_format(tip, sizeof tip, "%s (%s)", command->tip, keys);
    look.label = look.label ? look.label : command_label(command, app);
    look.tip = tip;
    look.is_disabled = !command_is_enabled(command, app);
    look.is_chosen = command_is_checked(command, app);
    if (button(&app->ui, rect, look))
        command_run(command, app);
}

static void show_transport(App *app, Rect *rest)
{
    static const char *const names[] = {"Back", "Step", "Restore", "Clear"};
    ButtonLook start = {.icon = app->frame->is_running ? ICON_STOP : ICON_PLAY, .is_primary = true};
    command_button(app, rect_cut_left(rest, START_WIDTH), "Start or Stop", start);
    for (int i = 0; i < LENGTH(names); i++) {
        rect_cut_left(rest, GAP);
        command_button(app, rect_cut_left(rest, button_width(&app->ui, names[i])), names[i],
                       (ButtonLook){0});
    }
    rect_cut_left(rest, 2 * GAP);
}

static void show_speed(App *app, Rect rect)
{
    Ui *ui = &app->ui;
    if (rect.w > 200)
        ui_text(ui, rect_cut_left(&rect, 44), FONT_BODY, ALIGN_LEFT, ui->theme->muted, "Speed");
    Rect track = rect_cut_left(&rect, MIN(rect.w - SPEED_TEXT_WIDTH, 124));
    int position = speed_position(app->speed);
    if (slider(ui, "Speed", track, speed_last_position(), &position))
        speed_choose(app, position);
    ui_tip(ui, track, "Rounds a second ([ and ])");
    rect_cut_left(&rect, 5);
    ui_text(ui, rect, FONT_BODY, ALIGN_LEFT, ui->theme->text,
            app->frame->is_hyperspeed ? "hyper" : speed_text(app->speed).text);
}

static void show_swatch(App *app, Rect rect, int state)
{
    Ui *ui = &app->ui;
    char digits[8], tip[64];
    str_format(digits, sizeof digits, "%d", state);
    str_format(tip, sizeof tip, "Draw with %s", app->frame->rule->state_names[state]);
    if (state <= 9)
        str_append(tip, sizeof tip, " (%d)", state);
    Touch touch = ui_touch(ui, digits, rect);
    if (touch.was_clicked) {
        app->brush = (uint8_t)state;
        app->tool = TOOL_DRAW;
    }
    Color color = app->palette.states[state];
    bool is_light = color_brightness(color) > 110;
    if (app->brush == state || touch.is_hovered)
        paint_outline(&ui->painter, rect_inset(rect, 1, 1), 8, 1.5F,
                      app->brush == state ? ui->theme->text : ui->theme->disabled);
    paint_round(&ui->painter, rect_inset(rect, 5, 5), 5,
                color_mix(color, 0x000000, touch.is_held ? 50 : 0));
    ui_text(ui, rect, FONT_BOLD, ALIGN_CENTER, is_light ? 0x0B1220 : 0xFFFFFF, digits);
    ui_tip(ui, rect, tip);
}

/* Where there are more states than swatches, these are the ones around the brush. */
static void show_swatches(App *app, Rect rect, int count)
{
    Ui *ui = &app->ui;
    int last = app->frame->rule->states - 1;
    if (ui_is_over(ui, rect) && ui_take(ui, INPUT_WHEEL))
        app->brush = (uint8_t)CLAMP(app->brush + (ui->input.wheel.y < 0 ? 1 : -1), 1, last);
    int first = CLAMP(app->brush - count / 2, 1, last - count + 1);
    for (int state = first; state < first + count; state++)
        show_swatch(app, rect_cut_left(&rect, SWATCH), state);
}

static void take_digit(App *app)
{
    SDL_Keycode key = app->ui.input.key;
    if (app->frame->rule && key >= SDLK_1 && key <= SDLK_9 &&
        key - SDLK_0 < app->frame->rule->states &&
        ui_take_key(&app->ui, key, app->ui.input.modifiers & MOD_SHIFT)) {
        app->brush = (uint8_t)(key - SDLK_0);
        app->tool = TOOL_DRAW;
    }
}

static void show_tools(App *app, Rect rect)
{
    static const char *const names[] = {"Draw", "Select", "Move"};
    paint_round(&app->ui.painter, rect, 6, app->ui.theme->control);
    rect = rect_inset(rect, 2, 2);
    for (int i = 0; i < LENGTH(names); i++)
        command_button(app, rect_cut_left(&rect, TOOL_WIDTH), names[i],
                       (ButtonLook){.is_flat = true});
}

static Rect cut_with_gap(Rect *rest, float width)
{
    Rect part = rect_cut_right(rest, width);
    rect_cut_right(rest, GAP);
    return part;
}

float toolbar_height(const App *app)
{
    return GAP + (ROW_HEIGHT + GAP) * (app->ui.window.w < ONE_ROW_WIDTH ? 2.0F : 1.0F);
}

void toolbar_show(App *app, Rect rect)
{
    take_digit(app);
    Rect rows = rect_inset(rect, 12, GAP), first = {rows.x, rows.y, rows.w, ROW_HEIGHT},
         second = rect_cut_bottom(&rows, ROW_HEIGHT);
    Rect *rest = second.y > first.y ? &second : &first;
    show_transport(app, &first);
    command_button(app, cut_with_gap(rest, 64), "Stats", (ButtonLook){0});
    command_button(app, cut_with_gap(rest, 78), "Patterns…", (ButtonLook){.label = "Patterns"});
    command_button(app, cut_with_gap(rest, 44), "Fit", (ButtonLook){0});

    int live_states = app->frame->rule ? app->frame->rule->states - 1 : 0;
    int swatches = live_states > 1 ? MIN(live_states, MAX_SWATCHES) : 0;
    float width = (float)swatches * SWATCH + (swatches ? GAP : 0) + 3 * TOOL_WIDTH + 4;
    Rect brushes = rest == &first ? cut_with_gap(rest, width) : rect_cut_left(rest, width);
    show_tools(app, rect_cut_left(&brushes, 3 * TOOL_WIDTH + 4));
    rect_cut_left(&brushes, GAP);
    if (app->frame->rule && swatches)
        show_swatches(app, brushes, swatches);
    show_speed(app, first);
}
