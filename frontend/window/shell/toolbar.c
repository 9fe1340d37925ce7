#include "frontend/window/shell/toolbar.h"

#include "core/base/str.h"
#include "frontend/ui/widgets.h"
#include "frontend/window/common/speed.h"
#include "frontend/window/shell/commands/commands.h"

#define GAP 8.0F
#define SWATCH 32.0F
#define START_WIDTH 88.0F
#define TOOL_WIDTH 60.0F
#define SPEED_TEXT_WIDTH 58.0F
#define ROW_HEIGHT 32.0F
#define ONE_ROW_WIDTH 1140.0F
enum { MAX_SWATCHES = 6 };

static void command_button(Shell *shell, Rect rect, const char *name, ButtonLook look)
{
    const Command *command = command_named(name);
    CommandText label = command_label(command, shell);
    char tip[160];
    str_format(tip, sizeof tip, "%s (%s)", command->tip, command_keys(command).text);
    look.label = look.label ? look.label : label.text;
    look.tip = tip;
    look.is_disabled = !command_is_enabled(command, shell);
    look.is_chosen = command_is_checked(command, shell);
    if (button(&shell->services.ui, rect, look))
        command_run(command, shell);
}

static void show_transport(Shell *shell, Rect *rest)
{
    static const char *const names[] = {"play.back", "play.step", "play.restore", "edit.clear"};
    ButtonLook start = {.icon = shell_frame(shell)->is_running ? ICON_STOP : ICON_PLAY,
                        .is_primary = true};
    command_button(shell, rect_cut_left(rest, START_WIDTH), "play.start_or_stop", start);
    for (int i = 0; i < LENGTH(names); i++) {
        float width = button_width(&shell->services.ui, command_named(names[i])->label);
        rect_cut_left(rest, GAP);
        command_button(shell, rect_cut_left(rest, width), names[i], (ButtonLook){0});
    }
    rect_cut_left(rest, 2 * GAP);
}

static void show_speed(Tab *tab, Rect rect)
{
    Ui *ui = &tab->services->ui;
    if (rect.w > 200)
        ui_text(ui, rect_cut_left(&rect, 44), FONT_BODY, ALIGN_LEFT, ui->theme->muted, "Speed");
    Rect track = rect_cut_left(&rect, MIN(rect.w - SPEED_TEXT_WIDTH, 124));
    int position = speed_position(tab->speed);
    if (slider(ui, "Speed", track, speed_last_position(), &position))
        tab_set_speed(tab, speed_at(position));
    ui_tip(ui, track, "Rounds a second ([ and ])");
    rect_cut_left(&rect, 5);
    ui_text(ui, rect, FONT_BODY, ALIGN_LEFT, ui->theme->text,
            tab_frame(tab)->is_hyperspeed ? "hyper" : speed_text(tab->speed).text);
}

static void show_swatch(Tab *tab, Rect rect, int state)
{
    Ui *ui = &tab->services->ui;
    char digits[8], tip[64];
    str_format(digits, sizeof digits, "%d", state);
    str_format(tip, sizeof tip, "Draw with %s", tab_frame(tab)->rule->state_names[state]);
    if (state <= 9)
        str_append(tip, sizeof tip, " (%d)", state);
    Touch touch = ui_touch(ui, digits, rect);
    if (touch.was_clicked) {
        tab->editor.brush = (uint8_t)state;
        tab->editor.tool = TOOL_DRAW;
    }
    Color color = tab->canvas.palette.states[state];
    bool is_light = color_brightness(color) > 110;
    if (tab->editor.brush == state || touch.is_hovered)
        paint_outline(&ui->painter, rect_inset(rect, 1, 1), 8, 1.5F,
                      tab->editor.brush == state ? ui->theme->text : ui->theme->disabled);
    paint_round(&ui->painter, rect_inset(rect, 5, 5), 5,
                color_mix(color, 0x000000, touch.is_held ? 50 : 0));
    ui_text(ui, rect, FONT_BOLD, ALIGN_CENTER, is_light ? 0x0B1220 : 0xFFFFFF, digits);
    ui_tip(ui, rect, tip);
}

/* Where there are more states than swatches, these are the ones around the brush. */
static void show_swatches(Tab *tab, Rect rect, int count)
{
    Ui *ui = &tab->services->ui;
    int last = tab_frame(tab)->rule->states - 1;
    if (ui_is_over(ui, rect) && ui_take(ui, INPUT_WHEEL))
        tab->editor.brush =
            (uint8_t)CLAMP(tab->editor.brush + (ui->input.wheel.y < 0 ? 1 : -1), 1, last);
    int first = CLAMP(tab->editor.brush - count / 2, 1, last - count + 1);
    for (int state = first; state < first + count; state++)
        show_swatch(tab, rect_cut_left(&rect, SWATCH), state);
}

static void take_digit(Tab *tab)
{
    SDL_Keycode key = tab->services->ui.input.key;
    if (tab_frame(tab)->rule && key >= SDLK_1 && key <= SDLK_9 &&
        key - SDLK_0 < tab_frame(tab)->rule->states &&
        ui_take_key(&tab->services->ui, key, tab->services->ui.input.modifiers & MOD_SHIFT)) {
        tab->editor.brush = (uint8_t)(key - SDLK_0);
        tab->editor.tool = TOOL_DRAW;
    }
}

static void show_tools(Shell *shell, Rect rect)
{
    static const char *const names[] = {"tool.draw", "tool.select", "tool.move"};
    paint_round(&shell->services.ui.painter, rect, 6, shell->services.ui.theme->control);
    rect = rect_inset(rect, 2, 2);
    for (int i = 0; i < LENGTH(names); i++)
        command_button(shell, rect_cut_left(&rect, TOOL_WIDTH), names[i],
                       (ButtonLook){.is_flat = true});
}

static Rect cut_with_gap(Rect *rest, float width)
{
    Rect part = rect_cut_right(rest, width);
    rect_cut_right(rest, GAP);
    return part;
}

float toolbar_height(const Ui *ui)
{
    return GAP + (ROW_HEIGHT + GAP) * (ui->window.w < ONE_ROW_WIDTH ? 2.0F : 1.0F);
}

void toolbar_show(Shell *shell, Rect rect)
{
    Tab *tab = shell->tabs.current;
    take_digit(tab);
    Rect rows = rect_inset(rect, 12, GAP), first = {rows.x, rows.y, rows.w, ROW_HEIGHT},
         second = rect_cut_bottom(&rows, ROW_HEIGHT);
    Rect *rest = second.y > first.y ? &second : &first;
    show_transport(shell, &first);
    if (!shell->panel.is_open)
        command_button(shell, cut_with_gap(rest, 64), "view.panel", (ButtonLook){.label = "Panel"});
    command_button(shell, cut_with_gap(rest, 78), "file.library",
                   (ButtonLook){.label = "Patterns"});
    command_button(shell, cut_with_gap(rest, 44), "view.fit", (ButtonLook){0});

    int live_states = tab_frame(tab)->rule ? tab_frame(tab)->rule->states - 1 : 0;
    int swatches = live_states > 1 && !tab_frame(tab)->rule->traits.is_shades
                       ? MIN(live_states, MAX_SWATCHES)
                       : 0;
    float width = (float)swatches * SWATCH + (swatches ? GAP : 0) + 3 * TOOL_WIDTH + 4;
    Rect brushes = rest == &first ? cut_with_gap(rest, width) : rect_cut_left(rest, width);
    show_tools(shell, rect_cut_left(&brushes, 3 * TOOL_WIDTH + 4));
    rect_cut_left(&brushes, GAP);
    if (tab_frame(tab)->rule && swatches)
        show_swatches(tab, brushes, swatches);
    show_speed(tab, first);
}
