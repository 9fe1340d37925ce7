#include "frontend/window/shell/toolbar.h"

#include "core/base/str.h"
#include "frontend/ui/stepper.h"
#include "frontend/ui/widgets.h"
#include "frontend/window/board/strokes.h"
#include "frontend/window/common/speed.h"
#include "frontend/window/common/step_size.h"
#include "frontend/window/shell/commands/commands.h"

#define GAP 8.0F
#define SWATCH 32.0F
#define START_WIDTH 88.0F
#define TOOL_WIDTH 60.0F
#define SPEED_TEXT_WIDTH 64.0F
#define ROW_HEIGHT 32.0F
#define ONE_ROW_WIDTH 1200.0F
#define LEAST_PACE_WIDTH 216.0F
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

static void show_speed(Tab *tab, Rect track, Rect words)
{
    Ui *ui = &tab->services->ui;
    int position = speed_position(tab->speed);
    if (slider(ui, "Speed", track, speed_last_position(), &position))
        tab_set_speed(tab, speed_at(position));
    ui_tip(ui, track, tab->step > 1 ? "Steps a second ([ and ])" : "Rounds a second ([ and ])");
    rect_cut_left(&words, 5);
    ui_text(ui, words, FONT_BODY, ALIGN_LEFT, ui->theme->text,
            tab_frame(tab)->is_hyperspeed ? "hyper" : speed_text(tab->speed).text);
}

static void show_step(Tab *tab, Rect rect, InlineEditor *editor)
{
    NumberText value = step_size_text(tab->step);
    StepperLook look = {"Step by",
                        value.text,
                        "Halve the step (Shift+[)",
                        "Double the step (Shift+])",
                        "Rounds in a step. Click to type any number, such as 30 or 8^3",
                        tab->step == 1,
                        tab->step > MAX_STEP / 2};
    Stepped stepped = stepper_show(&tab->services->ui, rect, look, editor);
    int64_t step;
    Error problem;
    if (stepped.direction)
        tab_set_step(tab, step_size_next(tab->step, stepped.direction));
    else if (stepped.typed && step_size_parse(stepped.typed, &step, &problem))
        tab_set_step(tab, step);
    else if (stepped.typed)
        messages_post(&tab->services->messages, MESSAGE_ERROR, "%s", problem.message);
}

/* The speed and the step. As room runs short they lose their labels, and the slider its length. */
static void show_pace(Shell *shell, Rect rest)
{
    Tab *tab = shell->tabs.current;
    Toolbar *toolbar = &shell->toolbar;
    Ui *ui = &shell->services.ui;
    if (toolbar->step_owner != tab->last_chosen)
        toolbar->step.editing = 0;
    toolbar->step_owner = tab->last_chosen;

    float step_width = stepper_width(ui, step_size_text(tab->step).text, &toolbar->step);
    float step_label = rest.w > 290 ? 56 : 0, speed_label = rest.w > 340 ? 46 : 0;
    float spare = rest.w - speed_label - SPEED_TEXT_WIDTH - step_label - step_width - GAP;
    ui_text(ui, rect_cut_left(&rest, speed_label), FONT_BODY, ALIGN_LEFT, ui->theme->muted,
            speed_label > 0 ? "Speed" : "");
    Rect track = rect_cut_left(&rest, CLAMP(spare, 30, 114));
    show_speed(tab, track, rect_cut_left(&rest, SPEED_TEXT_WIDTH));
    ui_text(ui, rect_cut_left(&rest, step_label), FONT_BODY, ALIGN_LEFT, ui->theme->muted,
            step_label > 0 ? "Step by" : "");
    show_step(tab, rect_cut_left(&rest, step_width), &toolbar->step);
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

static const char *draw_label(const Shell *shell)
{
    return strokes_instrument_name(shell->tabs.current->editor.drawing.instrument);
}

static float tools_width(const Shell *shell)
{
    return button_width(&shell->services.ui, draw_label(shell)) + 12 + 2 * TOOL_WIDTH + 4;
}

/* A click on its arrow, or on a Draw button that is chosen already, opens what lies behind it. */
static void show_draw_button(Shell *shell, Rect rect)
{
    Ui *ui = &shell->services.ui;
    Editor *editor = &shell->tabs.current->editor;
    Toolbar *toolbar = &shell->toolbar;
    bool is_chosen = editor->tool == TOOL_DRAW;
    const char *tip = is_chosen ? "Lines, shapes, filling and the size of the brush"
                                : "The left button draws and the right erases (D)";
    Rect words = toolbar->draw_button = rect, arrow = rect_cut_right(&words, 22);
    if (button(ui, rect, (ButtonLook){"", tip, .is_chosen = is_chosen, .is_flat = true})) {
        toolbar->shows_drawing = !toolbar->shows_drawing && (is_chosen || ui_is_over(ui, arrow));
        editor->tool = TOOL_DRAW;
    }
    if (toolbar->shows_drawing)
        ui_tip(ui, rect, "");
    Color ink = is_chosen || ui_is_over(ui, rect) ? ui->theme->text : ui->theme->muted;
    ui_text(ui, words, FONT_BODY, ALIGN_RIGHT, ink, draw_label(shell));
    icon_draw(&ui->painter, ICON_DOWN, (Point){arrow.x + 10, arrow.y + arrow.h / 2 + 1},
              ui->theme->muted);
}

static void show_tools(Shell *shell, Rect rect)
{
    paint_round(&shell->services.ui.painter, rect, 6, shell->services.ui.theme->control);
    rect = rect_inset(rect, 2, 2);
    show_draw_button(shell, rect_cut_left(&rect, rect.w - 2 * TOOL_WIDTH));
    command_button(shell, rect_cut_left(&rect, TOOL_WIDTH), "tool.select",
                   (ButtonLook){.is_flat = true});
    command_button(shell, rect, "tool.move", (ButtonLook){.is_flat = true});
}

static int swatch_count(const Rule *rule, float room)
{
    if (!rule || rule->states == 2 || rule->traits.is_shades)
        return 0;
    return MIN(rule->states - 1, CLAMP((int)((room - 2 * GAP) / SWATCH), 1, MAX_SWATCHES));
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
    Rect rows = rect_inset(rect, 12, GAP), first = {rows.x, rows.y, rows.w, ROW_HEIGHT},
         second = rect_cut_bottom(&rows, ROW_HEIGHT);
    Rect *rest = second.y > first.y ? &second : &first;
    show_transport(shell, &first);
    if (!shell->panel.is_open)
        command_button(shell, cut_with_gap(rest, 64), "view.panel", (ButtonLook){.label = "Panel"});
    command_button(shell, cut_with_gap(rest, 78), "file.library",
                   (ButtonLook){.label = "Patterns"});
    command_button(shell, cut_with_gap(rest, 44), "view.fit", (ButtonLook){0});

    int swatches = swatch_count(tab_frame(tab)->rule, rest->w - tools_width(shell) -
                                                          (rest == &first ? LEAST_PACE_WIDTH : 0));
    float width = (float)swatches * SWATCH + (swatches ? GAP : 0) + tools_width(shell);
    Rect brushes = rest == &first ? cut_with_gap(rest, width) : rect_cut_left(rest, width);
    show_tools(shell, rect_cut_left(&brushes, tools_width(shell)));
    rect_cut_left(&brushes, GAP);
    if (tab_frame(tab)->rule && swatches)
        show_swatches(tab, brushes, swatches);
    show_pace(shell, first);
    take_digit(tab); /* last, so that a number that is being typed gets its digits */
}
