#include "frontend/ui/ui.h"

#include "core/base/basics.h"
#include "core/base/str.h"
#include "core/base/utf8.h"

#include <math.h>
#include <string.h>

#define TIP_DELAY 0.5
#define MAX_TIP_WIDTH 440.0F

void ui_begin_pass(Ui *ui)
{
    if (ui->input.kind == INPUT_KEY && ui->input.key == SDLK_TAB && ui->focus_count) {
        int step = ui->input.modifiers & MOD_SHIFT ? ui->focus_count - 1 : 1;
        ui->focus = (ui->focus + step) % ui->focus_count;
    }
    if (ui->input.kind == INPUT_PRESS || ui->input.kind == INPUT_KEY)
        ui->tip.since = 0; /* no tip until the pointer finds another widget */
    ui->is_released = ui->input.kind == INPUT_RELEASE && ui->input.button == BUTTON_LEFT;
    ui->focus_count = 0;
    ui->wake_at = 0;
    ui->caret = (Rect){0};
    ui->tip.owner = 0;
    ui->is_blocked = false;
}

static void draw_tip(const Ui *ui)
{
    Rect anchor = ui->tip.anchor;
    float width = ceilf(MIN(ui_text_width(ui, FONT_BODY, ui->tip.text), MAX_TIP_WIDTH));
    Rect tip = {0, anchor.y + anchor.h + 6, width + 20,
                ui_paragraph(ui, (Rect){.w = width}, 0, ui->tip.text) + 8};
    tip.x = CLAMP(anchor.x + (anchor.w - tip.w) / 2, 4, ui->window.w - tip.w - 4);
    if (tip.y + tip.h > ui->window.h)
        tip.y = anchor.y - tip.h - 6;
    if (ui->tip.is_beside && anchor.x + anchor.w + tip.w + 14 <= ui->window.w)
        tip =
            (Rect){anchor.x + anchor.w + 10, MIN(anchor.y, ui->window.h - tip.h - 4), tip.w, tip.h};
    ui_popup(ui, tip);
    ui_paragraph(ui, rect_inset(tip, 10, 4), ui->theme->text, ui->tip.text);
}

/* Underlined, at the caret, and over whatever follows that. */
static void draw_composition(const Ui *ui)
{
    Rect rect = ui->caret;
    rect.w = MIN(ui_text_width(ui, FONT_BODY, ui->composition), ui->window.w);
    rect.x = MIN(rect.x, ui->window.w - rect.w);
    paint_rect(&ui->painter, rect, ui->theme->well);
    ui_text(ui, rect, FONT_BODY, ALIGN_LEFT, ui->theme->text, ui->composition);
    paint_rect(&ui->painter, rect_cut_bottom(&rect, 1), ui->theme->accent);
}

void ui_end_pass(Ui *ui)
{
    if (ui->caret.h > 0 && ui->composition[0])
        draw_composition(ui);
    if (ui->is_released)
        ui->held = 0;
    if (ui->tip.owner != ui->tip.last_owner)
        ui->tip.since = ui->now;
    ui->tip.last_owner = ui->tip.owner;
    if (!ui->tip.owner || !ui->tip.text[0] || ui->tip.since == 0)
        return;
    if (ui->now >= ui->tip.since + TIP_DELAY)
        draw_tip(ui);
    else
        ui_wake_at(ui, ui->tip.since + TIP_DELAY);
}

void ui_wake_at(Ui *ui, double time)
{
    if (ui->wake_at == 0 || time < ui->wake_at)
        ui->wake_at = time;
}

bool ui_take(Ui *ui, InputKind kind)
{
    if (ui->is_blocked || ui->input.kind != kind)
        return false;
    ui->input.kind = INPUT_NONE;
    ui->key_is_spent |= kind == INPUT_KEY;
    return true;
}

bool ui_take_key(Ui *ui, SDL_Keycode key, int modifiers)
{
    return ui->input.key == key && ui->input.modifiers == modifiers && ui_take(ui, INPUT_KEY);
}

/* The American key that types a sign. */
static Input key_for_sign(const char *text)
{
    bool is_brace = text[0] == '{' || text[0] == '}';
    if (!text[0] || text[1] || !strchr("[]{}+-=.,", text[0]))
        return (Input){.key = SDLK_UNKNOWN};
    return (Input){.key = is_brace ? text[0] - '{' + '[' : text[0],
                   .modifiers = is_brace ? MOD_SHIFT : 0};
}

bool ui_take_shortcut(Ui *ui, const char *shortcuts)
{
    InputKind kind = ui->input.kind;
    Input input = kind == INPUT_TEXT ? key_for_sign(ui->input.text) : ui->input;
    if ((kind != INPUT_KEY && kind != INPUT_TEXT) || input.key == SDLK_UNKNOWN)
        return false;
    int held = input.modifiers;
    char name[64], names[128];
    str_format(name, sizeof name, " %s%s%s%s ", held & MOD_CTRL ? "Ctrl+" : "",
               held & MOD_ALT ? "Alt+" : "", held & MOD_SHIFT ? "Shift+" : "",
               input.key == SDLK_PERIOD  ? "Dot"
               : input.key == SDLK_COMMA ? "Comma"
                                         : SDL_GetKeyName(input.key));
    str_format(names, sizeof names, " %s ", shortcuts);
    return strstr(names, name) && ui_take(ui, kind);
}

bool ui_is_over(const Ui *ui, Rect rect)
{
    return !ui->is_blocked && rect_contains(rect, ui->pointer);
}

static uint64_t identify(const char *name, Rect rect)
{
    return str_hash(name) + (uint64_t)(int64_t)rect.y;
}

Touch ui_touch(Ui *ui, const char *name, Rect rect)
{
    uint64_t id = identify(name, rect);
    Touch touch = {.is_hovered = ui_is_over(ui, rect) && (!ui->held || ui->held == id)};
    touch.was_pressed =
        touch.is_hovered && ui->input.button == BUTTON_LEFT && ui_take(ui, INPUT_PRESS);
    if (touch.was_pressed)
        ui->held = id;
    touch.is_held = ui->held == id;
    touch.was_clicked = touch.is_held && touch.is_hovered && ui->is_released;
    return touch;
}

void ui_tip(Ui *ui, Rect rect, const char *text)
{
    if (!text || !ui_is_over(ui, rect) || ui->held)
        return;
    ui->tip.owner = identify("", rect) + (uint64_t)(int64_t)rect.x * 4096;
    ui->tip.anchor = rect;
    ui->tip.is_beside = false;
    str_copy(ui->tip.text, sizeof ui->tip.text, text);
}

void ui_tip_beside(Ui *ui, Rect rect, const char *text)
{
    ui_tip(ui, rect, text);
    ui->tip.is_beside |= ui_is_over(ui, rect);
}

bool ui_focusable(Ui *ui, bool grab)
{
    if (ui->is_blocked)
        return false;
    if (grab)
        ui->focus = ui->focus_count;
    return ui->focus == ui->focus_count++;
}

void ui_keep_focus(Ui *ui, bool is_shown, bool *was_shown)
{
    if (ui->focus >= ui->focus_count + *was_shown)
        ui->focus += is_shown - *was_shown;
    *was_shown = is_shown;
}

float ui_text_width(const Ui *ui, Font font, const char *text)
{
    return fonts_width(ui->fonts, font, text);
}

/* Cuts the text to the longest start that fits, and returns whether it had to. */
static bool cut_to_fit(const Ui *ui, Font font, char *text, float width)
{
    size_t length = strlen(text), whole = length;
    for (float now; length && (now = ui_text_width(ui, font, text)) > width;) {
        size_t guess = (size_t)((float)length * MAX(width, 0) / now) + 2;
        length = utf8_previous(text, MIN(guess, length));
        text[length] = '\0';
    }
    return length < whole;
}

void ui_text(const Ui *ui, Rect rect, Font font, Align align, Color color, const char *text)
{
    if (!ui->painter.pixels || !*text)
        return;
    char line[512];
    str_copy(line, sizeof line - 4, text);
    if (cut_to_fit(ui, font, line, rect.w + 1)) {
        cut_to_fit(ui, font, line, rect.w - ui_text_width(ui, font, "…"));
        str_append(line, sizeof line, "…");
    }
    float spare = rect.w - ui_text_width(ui, font, line);
    Point at = {rect.x + spare * (float)align / 2, rect.y + rect.h / 2};
    fonts_draw(ui->fonts, &ui->painter, font, line, at, color);
}

size_t ui_wrap(const Ui *ui, const char *text, float width)
{
    char line[256];
    str_format(line, sizeof line, "%.*s", (int)MIN(strcspn(text, "\n"), sizeof line), text);
    cut_to_fit(ui, FONT_BODY, line, width);
    size_t length = strlen(line);
    const char *space = strrchr(line, ' ');
    if (strchr(" \n", text[length]))
        return length;
    return space ? (size_t)(space - line) : MAX(length, 1);
}

float ui_paragraph(const Ui *ui, Rect rect, Color color, const char *text)
{
    float height = 0;
    while (*text) {
        char line[256];
        size_t length = ui_wrap(ui, text, rect.w);
        str_format(line, sizeof line, "%.*s", (int)length, text);
        if (height + LINE_HEIGHT <= rect.h)
            ui_text(ui, (Rect){rect.x, rect.y + height, rect.w, LINE_HEIGHT}, FONT_BODY, ALIGN_LEFT,
                    color, line);
        height += LINE_HEIGHT;
        text += length + (text[length] == ' ' || text[length] == '\n');
    }
    return height;
}

void ui_well(const Ui *ui, Rect rect, bool has_focus)
{
    paint_round(&ui->painter, rect, 6, ui->theme->well);
    paint_outline(&ui->painter, rect, 6, 1, has_focus ? ui->theme->accent : ui->theme->border);
}

void ui_caret(Ui *ui, const Painter *painter, Rect rect)
{
    ui->caret = rect;
    paint_rect(painter, rect, ui->theme->text);
}

void ui_popup(const Ui *ui, Rect rect)
{
    Rect shadow = {rect.x, rect.y + 3, rect.w, rect.h};
    paint_veil(&ui->painter, rect_inset(shadow, -4, -3), 12, 0x000000, ui->theme->shadow);
    paint_veil(&ui->painter, rect_inset(shadow, -1, -1), 9, 0x000000, ui->theme->shadow * 3 / 2);
    paint_round(&ui->painter, rect, 8, ui->theme->popup);
    paint_outline(&ui->painter, rect, 8, 1, color_mix(ui->theme->border, ui->theme->muted, 30));
}
