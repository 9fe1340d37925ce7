#include "frontend/ui/editing.h"

#include "core/base/basics.h"
#include "core/base/str.h"
#include "core/base/utf8.h"

#include <stdlib.h>
#include <string.h>

static size_t next_offset(const char *text, size_t offset)
{
    return offset + (text[offset] ? (size_t)MAX(utf8_length(text + offset), 1) : 0);
}

float editing_width(const Ui *ui, const char *line, size_t offset)
{
    char start[1024];
    str_format(start, sizeof start, "%.*s", (int)offset, line);
    return ui_text_width(ui, FONT_BODY, start);
}

size_t editing_offset_at(const Ui *ui, const char *line, size_t length, float x)
{
    size_t offset = 0;
    for (size_t next; offset < length && (next = next_offset(line, offset)) > offset; offset = next)
        if (editing_width(ui, line, offset) + editing_width(ui, line, next) > 2 * x)
            break;
    return offset;
}

void editing_replace(Editing editing, const char *text)
{
    Selection *selection = editing.selection;
    size_t from = MIN(selection->caret, selection->anchor),
           to = MAX(selection->caret, selection->anchor);
    size_t length = editing.has_lines ? strlen(text) : strcspn(text, "\r\n"),
           tail = strlen(editing.text + to) + 1;
    if (from + length + tail > editing.size)
        return;
    memmove(editing.text + from + length, editing.text + to, tail);
    for (size_t i = 0; i < length; i++)
        editing.text[from + i] = (char)(text[i] == '\r' ? ' ' : text[i]);
    selection->caret = selection->anchor = from + length;
}

void editing_move(const Ui *ui, Selection *selection, size_t offset)
{
    selection->caret = offset;
    if (!(ui->input.modifiers & MOD_SHIFT))
        selection->anchor = offset;
}

static void copy_selection(const Ui *ui, Editing editing)
{
    Selection *selection = editing.selection;
    Error ignored;
    char *end = editing.text + MAX(selection->caret, selection->anchor), after = *end;
    *end = '\0';
    if (selection->caret != selection->anchor)
        clipboard_put(ui->clipboard, editing.text + MIN(selection->caret, selection->anchor),
                      &ignored);
    *end = after;
}

static void take_paste(const Ui *ui, Editing editing)
{
    char *text;
    Error ignored;
    if (!clipboard_take_as(ui->clipboard, editing.selection, &text, &ignored))
        return;
    editing.selection->awaits_paste = false;
    if (text)
        editing_replace(editing, text);
    free(text);
}

static void take_clipboard_keys(Ui *ui, Editing editing)
{
    if (ui_take_key(ui, SDLK_c, MOD_CTRL)) {
        copy_selection(ui, editing);
    } else if (ui_take_key(ui, SDLK_x, MOD_CTRL)) {
        copy_selection(ui, editing);
        editing_replace(editing, "");
    } else if (ui_take_key(ui, SDLK_v, MOD_CTRL)) {
        clipboard_ask_as(ui->clipboard, editing.selection);
        editing.selection->awaits_paste = true;
    }
}

void editing_take_keys(Ui *ui, Editing editing)
{
    Selection *selection = editing.selection;
    if (selection->awaits_paste)
        take_paste(ui, editing);
    int shift = ui->input.modifiers & MOD_SHIFT;
    bool has_range = selection->caret != selection->anchor, collapses = has_range && !shift;
    size_t before = utf8_previous(editing.text, selection->caret),
           after = next_offset(editing.text, selection->caret);
    bool is_back = ui_take_key(ui, SDLK_BACKSPACE, shift);
    if (is_back || ui_take_key(ui, SDLK_DELETE, 0)) {
        if (!has_range)
            selection->caret = is_back ? before : after;
        editing_replace(editing, "");
    } else if (ui_take(ui, INPUT_TEXT)) {
        editing_replace(editing, ui->input.text);
    } else if (ui_take_key(ui, SDLK_LEFT, shift)) {
        editing_move(ui, selection, collapses ? MIN(selection->caret, selection->anchor) : before);
    } else if (ui_take_key(ui, SDLK_RIGHT, shift)) {
        editing_move(ui, selection, collapses ? MAX(selection->caret, selection->anchor) : after);
    } else if (ui_take_key(ui, SDLK_a, MOD_CTRL)) {
        *selection = (Selection){.caret = strlen(editing.text)};
    } else if (ui->clipboard) {
        take_clipboard_keys(ui, editing);
    }
}
