#include "field.h"

#include "basics.h"
#include "str.h"
#include "utf8.h"

#include <SDL_clipboard.h>
#include <math.h>
#include <string.h>

void field_set(Field *field, const char *text, size_t selected)
{
    *field = (Field){0};
    str_copy(field->text, sizeof field->text, text);
    field->caret = MIN(selected, strlen(field->text));
}

static size_t next_offset(const Field *field, size_t offset)
{
    return offset + (field->text[offset] ? (size_t)MAX(utf8_length(field->text + offset), 1) : 0);
}

static float width_before(const Ui *ui, const Field *field, size_t offset)
{
    char start[sizeof field->text];
    str_format(start, sizeof start, "%.*s", (int)offset, field->text);
    return ui_text_width(ui, FONT_BODY, start);
}

static size_t offset_at(const Ui *ui, const Field *field, float x)
{
    size_t offset = 0;
    for (size_t next; (next = next_offset(field, offset)) > offset; offset = next)
        if (width_before(ui, field, offset) + width_before(ui, field, next) > 2 * x)
            break;
    return offset;
}

/* Only the first line of `text` goes in, and only if there is room for it. */
static void replace_selection(Field *field, const char *text)
{
    size_t from = MIN(field->caret, field->anchor), to = MAX(field->caret, field->anchor);
    size_t length = strcspn(text, "\r\n"), tail = strlen(field->text + to) + 1;
    if (from + length + tail > sizeof field->text)
        return;
    memmove(field->text + from + length, field->text + to, tail);
    memcpy(field->text + from, text, length);
    field->caret = field->anchor = from + length;
}

static void copy_selection(const Field *field)
{
    size_t from = MIN(field->caret, field->anchor), to = MAX(field->caret, field->anchor);
    char selection[sizeof field->text];
    str_format(selection, sizeof selection, "%.*s", (int)(to - from), field->text + from);
    if (to > from)
        SDL_SetClipboardText(selection);
}

static void take_movement(Ui *ui, Field *field)
{
    int shift = ui->input.modifiers & MOD_SHIFT;
    bool collapses = !shift && field->caret != field->anchor;
    if (ui_take_key(ui, SDLK_LEFT, shift))
        field->caret =
            collapses ? MIN(field->caret, field->anchor) : utf8_previous(field->text, field->caret);
    else if (ui_take_key(ui, SDLK_RIGHT, shift))
        field->caret =
            collapses ? MAX(field->caret, field->anchor) : next_offset(field, field->caret);
    else if (ui_take_key(ui, SDLK_HOME, shift))
        field->caret = 0;
    else if (ui_take_key(ui, SDLK_END, shift))
        field->caret = strlen(field->text);
    else
        return;
    if (!shift)
        field->anchor = field->caret;
}

static void select_all(Field *field)
{
    field->anchor = 0;
    field->caret = strlen(field->text);
}

static void take_editing(Ui *ui, Field *field)
{
    bool is_back = ui_take_key(ui, SDLK_BACKSPACE, ui->input.modifiers & MOD_SHIFT);
    if (is_back || ui_take_key(ui, SDLK_DELETE, 0)) {
        if (field->caret == field->anchor)
            field->caret = is_back ? utf8_previous(field->text, field->caret)
                                   : next_offset(field, field->caret);
        replace_selection(field, "");
    } else if (ui_take(ui, INPUT_TEXT)) {
        replace_selection(field, ui->input.text);
    } else if (ui_take_key(ui, SDLK_a, MOD_CTRL)) {
        select_all(field);
    } else if (ui_take_key(ui, SDLK_c, MOD_CTRL)) {
        copy_selection(field);
    } else if (ui_take_key(ui, SDLK_x, MOD_CTRL)) {
        copy_selection(field);
        replace_selection(field, "");
    } else if (ui_take_key(ui, SDLK_v, MOD_CTRL)) {
        char *pasted = SDL_GetClipboardText();
        replace_selection(field, pasted ? pasted : "");
        SDL_free(pasted);
    }
}

static void draw(const Ui *ui, Rect inner, const char *name, Field *field, bool has_focus)
{
    float caret = width_before(ui, field, field->caret),
          anchor = width_before(ui, field, field->anchor);
    field->scroll = CLAMP(field->scroll, MAX(caret - inner.w + 2, 0), caret);
    Painter painter = paint_within(&ui->painter, inner);
    Point at = {inner.x - field->scroll, inner.y + inner.h / 2};
    if (has_focus)
        paint_rect(&painter, (Rect){at.x + MIN(caret, anchor), at.y - 9, fabsf(caret - anchor), 18},
                   ui->theme->chosen);
    fonts_draw(ui->fonts, &painter, FONT_BODY, field->text[0] ? field->text : name, at,
               field->text[0] ? ui->theme->text : ui->theme->disabled);
    if (has_focus)
        paint_rect(&painter, (Rect){at.x + caret, at.y - 9, 1, 18}, ui->theme->text);
}

bool field_edit(Ui *ui, Rect rect, const char *name, Field *field)
{
    uint64_t before = str_hash(field->text);
    Rect inner = rect_inset(rect, 10, 1);
    Touch touch = ui_touch(ui, name, rect);
    bool has_focus = ui_focusable(ui, touch.was_pressed);
    if (touch.was_pressed || (touch.is_held && ui->input.kind == INPUT_MOVE))
        field->caret = offset_at(ui, field, ui->pointer.x - inner.x + field->scroll);
    if (touch.was_pressed)
        field->anchor = field->caret;
    if ((touch.was_pressed && ui->input.clicks > 1) ||
        (has_focus && ui_take_key(ui, SDLK_TAB, ui->input.modifiers)))
        select_all(field);
    if (has_focus) {
        take_movement(ui, field);
        take_editing(ui, field);
    }
    paint_round(&ui->painter, rect, 6, ui->theme->well);
    paint_outline(&ui->painter, rect, 6, 1, has_focus ? ui->theme->accent : ui->theme->border);
    draw(ui, inner, name, field, has_focus);
    return str_hash(field->text) != before;
}
