#include "frontend/ui/field.h"

#include "core/base/basics.h"
#include "core/base/str.h"

#include <math.h>
#include <string.h>

void field_set(Field *field, const char *text)
{
    *field = (Field){0};
    str_copy(field->text, sizeof field->text, text);
    field->selection.caret = strlen(field->text);
}

static void draw(Ui *ui, Rect inner, const char *name, Field *field, bool has_focus)
{
    float caret = editing_width(ui, field->text, field->selection.caret);
    float anchor = editing_width(ui, field->text, field->selection.anchor);
    field->scroll = has_focus ? CLAMP(field->scroll, MAX(caret - inner.w + 2, 0), caret) : 0;
    Painter painter = paint_within(&ui->painter, inner);
    Point at = {inner.x - field->scroll, inner.y + inner.h / 2};
    if (has_focus)
        paint_rect(&painter, (Rect){at.x + MIN(caret, anchor), at.y - 9, fabsf(caret - anchor), 18},
                   ui->theme->chosen);
    bool is_in_use = field->text[0] || (has_focus && ui->composition[0]);
    fonts_draw(ui->fonts, &painter, FONT_BODY, is_in_use ? field->text : name, at,
               is_in_use ? ui->theme->text : ui->theme->disabled);
    if (has_focus)
        ui_caret(ui, &painter, (Rect){at.x + caret, at.y - 9, 1, 18});
}

bool field_edit(Ui *ui, Rect rect, const char *name, Field *field)
{
    uint64_t before = str_hash(field->text);
    Selection *selection = &field->selection;
    size_t length = strlen(field->text);
    Rect inner = rect_inset(rect, 10, 1);
    Touch touch = ui_touch(ui, name, rect);
    bool has_focus = ui_focusable(ui, touch.was_pressed);
    if (touch.was_pressed || (touch.is_held && ui->input.kind == INPUT_MOVE))
        selection->caret =
            editing_offset_at(ui, field->text, length, ui->pointer.x - inner.x + field->scroll);
    if (touch.was_pressed)
        selection->anchor = selection->caret;
    if ((touch.was_pressed && ui->input.clicks > 1) ||
        (has_focus && ui_take_key(ui, SDLK_TAB, ui->input.modifiers & MOD_SHIFT)))
        *selection = (Selection){.caret = length};
    selection->awaits_paste &= has_focus;

    int shift = ui->input.modifiers & MOD_SHIFT;
    if (has_focus && ui_take_key(ui, SDLK_HOME, shift))
        editing_move(ui, selection, 0);
    else if (has_focus && ui_take_key(ui, SDLK_END, shift))
        editing_move(ui, selection, length);
    else if (has_focus)
        editing_take_keys(ui, (Editing){field->text, sizeof field->text, selection, false});
    ui_well(ui, rect, has_focus);
    draw(ui, inner, name, field, has_focus);
    return str_hash(field->text) != before;
}
