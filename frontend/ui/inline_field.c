#include "frontend/ui/inline_field.h"

#include "core/base/str.h"

#include <string.h>

enum { THE_NEXT_ONE = 1 }; /* in place of a name's hash, after Tab */

static void begin(InlineEditor *editor, const char *name, const char *value)
{
    editor->editing = str_hash(name);
    field_set(&editor->field, value);
}

static void show_value(Ui *ui, Rect rect, const char *name, const char *value, InlineEditor *editor)
{
    Touch touch = ui_touch(ui, name, rect);
    paint_round(&ui->painter, rect, 6, touch.is_hovered ? ui->theme->hovered : ui->theme->control);
    ui_text(ui, rect_inset(rect, 4, 0), FONT_BODY, ALIGN_CENTER, ui->theme->text, value);
    if (touch.was_clicked || editor->editing == THE_NEXT_ONE)
        begin(editor, name, value);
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
    bool goes_on = ui_take_key(ui, SDLK_TAB, 0);
    field_edit(ui, rect, name, &editor->field);
    bool is_command = ui->input.kind == INPUT_KEY && ui->input.modifiers & MOD_CTRL &&
                      ui->input.key < 128 && !ui->is_blocked;
    bool is_entered = ui_take_key(ui, SDLK_RETURN, 0) || goes_on || is_command || is_clicked_away;
    if (is_entered || ui_take_key(ui, SDLK_ESCAPE, 0))
        editor->editing = goes_on ? THE_NEXT_ONE : 0;
    if (!ui->is_blocked && ui->input.kind == INPUT_KEY && !(ui->input.modifiers & MOD_CTRL))
        ui->input.kind = INPUT_NONE;
    return is_entered && strcmp(editor->field.text, value) != 0 ? str_trim(editor->field.text)
                                                                : NULL;
}
