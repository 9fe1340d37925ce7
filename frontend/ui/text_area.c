#include "frontend/ui/text_area.h"

#include "core/base/basics.h"
#include "core/base/str.h"
#include "frontend/ui/widgets.h"

#include <string.h>

/* The last line ends one past the text, as if there were a line end there. */
static void wrap(const Ui *ui, TextArea *area, float width)
{
    uint64_t hash = str_hash(area->text) + (uint64_t)width;
    if (hash == area->wrapped)
        return;
    area->wrapped = hash;
    size_t start = 0, length = strlen(area->text);
    for (area->lines = 0; start <= length && area->lines < TEXT_AREA_LINES; area->lines++) {
        area->starts[area->lines] = start;
        size_t taken = ui_wrap(ui, area->text + start, width);
        start += taken + (strchr(" \n", area->text[start + taken]) != NULL);
    }
    area->starts[area->lines] = start;
}

static size_t line_length(const TextArea *area, int line)
{
    size_t length = area->starts[line + 1] - area->starts[line];
    return length - (strchr(" \n", area->text[area->starts[line + 1] - 1]) != NULL);
}

static int line_of(const TextArea *area, size_t offset)
{
    int line = 0;
    while (line + 1 < area->lines && area->starts[line + 1] <= offset)
        line++;
    return line;
}

static size_t offset_at(const Ui *ui, const TextArea *area, int line, float x)
{
    line = CLAMP(line, 0, area->lines - 1);
    return area->starts[line] +
           editing_offset_at(ui, area->text + area->starts[line], line_length(area, line), x);
}

/* Where an offset is on a line, or the nearer end of the line if it is on another. */
static float x_of(const Ui *ui, const TextArea *area, int line, size_t offset)
{
    size_t start = area->starts[line];
    return editing_width(ui, area->text + start,
                         MIN(MAX(offset, start) - start, line_length(area, line)));
}

static void take_keys(Ui *ui, TextArea *area)
{
    Selection *selection = &area->selection;
    Editing editing = {area->text, sizeof area->text, selection, true};
    int shift = ui->input.modifiers & MOD_SHIFT, line = line_of(area, selection->caret);
    int step = ui_take_key(ui, SDLK_DOWN, shift) - ui_take_key(ui, SDLK_UP, shift);
    if (step)
        editing_move(ui, selection,
                     offset_at(ui, area, line + step, x_of(ui, area, line, selection->caret)));
    else if (ui_take_key(ui, SDLK_HOME, shift))
        editing_move(ui, selection, area->starts[line]);
    else if (ui_take_key(ui, SDLK_END, shift))
        editing_move(ui, selection, area->starts[line] + line_length(area, line));
    else if (!area->is_read_only && ui_take_key(ui, SDLK_RETURN, 0))
        editing_replace(editing, "\n");
    else if (!area->is_read_only)
        editing_take_keys(ui, editing);
}

static void draw(Ui *ui, const TextArea *area, Rect inner, bool has_focus)
{
    Painter painter = paint_within(&ui->painter, rect_inset(inner, -2, -4));
    Selection selection = area->selection;
    for (int line = (int)(area->scroll / LINE_HEIGHT);
         line < area->lines && (float)line * LINE_HEIGHT < area->scroll + inner.h; line++) {
        float top = inner.y + (float)line * LINE_HEIGHT - area->scroll;
        float from = x_of(ui, area, line, MIN(selection.caret, selection.anchor)),
              to = x_of(ui, area, line, MAX(selection.caret, selection.anchor));
        if (has_focus)
            paint_rect(&painter, (Rect){inner.x + from, top, to - from, LINE_HEIGHT},
                       ui->theme->chosen);
        char text[512];
        str_format(text, sizeof text, "%.*s", (int)line_length(area, line),
                   area->text + area->starts[line]);
        fonts_draw(ui->fonts, &painter, FONT_BODY, text, (Point){inner.x, top + LINE_HEIGHT / 2},
                   ui->theme->text);
        if (has_focus && line == line_of(area, selection.caret))
            ui_caret(ui, &painter,
                     (Rect){inner.x + x_of(ui, area, line, selection.caret), top, 1, LINE_HEIGHT});
    }
}

void text_area_edit(Ui *ui, Rect rect, const char *name, TextArea *area)
{
    Rect inner = rect_inset(rect, 10, 6), view = rect_inset(rect, 0, 6);
    inner.w -= 6;
    wrap(ui, area, inner.w);
    Touch touch = ui_touch(ui, name, inner);
    bool has_focus = ui_focusable(ui, touch.was_pressed);
    size_t caret = area->selection.caret;
    if (touch.was_pressed || (touch.is_held && ui->input.kind == INPUT_MOVE))
        area->selection.caret =
            offset_at(ui, area, (int)((ui->pointer.y - inner.y + area->scroll) / LINE_HEIGHT),
                      ui->pointer.x - inner.x);
    if (touch.was_pressed)
        area->selection.anchor = area->selection.caret;
    area->selection.awaits_paste &= has_focus;
    if (has_focus)
        take_keys(ui, area);
    wrap(ui, area, inner.w);

    float top = (float)line_of(area, area->selection.caret) * LINE_HEIGHT;
    if (caret != area->selection.caret)
        area->scroll = CLAMP(area->scroll, top + LINE_HEIGHT - inner.h, top);
    ui_well(ui, rect, has_focus);
    scroller(ui, "text", view, (float)area->lines * LINE_HEIGHT, &area->scroll);
    draw(ui, area, inner, has_focus);
}
