#include "frontend/ui/inline_field.h"

#include "core/base/str.h"

#include <string.h>

static void show_value(Ui *ui, Rect rect, const char *name, const char *value, InlineEditor *editor)
{
    Touch touch = ui_touch(ui, name, rect);
    paint_round(&ui->painter, rect, 6, touch.is_hovered ? ui->theme->hovered : ui->theme->control);
    ui_text(ui, rect_inset(rect, 4, 0), FONT_BODY, ALIGN_CENTER, ui->theme->text, value);
    if (touch.was_clicked) {
        editor->editing = str_hash(name);
        field_set(&editor->field, value);
    }
}

/* A key that types must reach no shortcut, nor be taken as one, which would silence its text. */
const char *inline_field(Ui *ui, Rect rect, const char *name, const char *value,
                         InlineEditor *editor)
{
    if (editor->editing != str_hash(name)) {
        show_value(ui, rect, name, value, editor);
        return NULL;
    }
    bool is_clicked_away = ui->input.kind == INPUT_PRESS && !rect_contains(rect, ui->pointer);
    ui->focus = ui->is_blocked ? ui->focus : ui->focus_count;
    field_edit(ui, rect, name, &editor->field);
    bool is_entered = ui_take_key(ui, SDLK_RETURN, 0) || is_clicked_away;
    if (is_entered || ui_take_key(ui, SDLK_ESCAPE, 0))
        editor->editing = 0;
    if (!ui->is_blocked && ui->input.kind == INPUT_KEY && !(ui->input.modifiers & MOD_CTRL))
        ui->input.kind = INPUT_NONE;
    return is_entered && strcmp(editor->field.text, value) != 0 ? str_trim(editor->field.text)
                                                                : NULL;
}
