#include "frontend/window/panels/status_bar.h"

#include "core/base/str.h"
#include "core/game/figure.h"
#include "frontend/ui/widgets.h"
#include "frontend/window/board/floating.h"

#include <stdlib.h>

static void append_coordinate(char *text, size_t size, const char *before, int64_t value)
{
    str_append(text, size, "%s%s%s", before, value < 0 ? "−" : "",
               number_grouped(llabs(value)).text);
}

static void describe_place(const Editor *editor, char *text, size_t size)
{
    const Frame *frame = canvas_frame(editor->canvas);
    str_format(text, size, "Round %s · %.40s · %s", number_grouped(frame->generation).text,
               frame->rule->name, grid_describe(frame->grid).text);
    int64_t x, y;
    if (canvas_pointed_cell(editor->canvas, &x, &y)) {
        append_coordinate(text, size, " · x ", x);
        append_coordinate(text, size, ", y ", y);
    }
    if (editor->canvas->camera.level)
        str_append(text, size, " · %s cells a px",
                   number_short(1 / camera_zoom(&editor->canvas->camera)).text);
    else
        str_append(text, size, " · %d px a cell", editor->canvas->camera.cell_size);
}

static void describe_size(Area area, char *text, size_t size)
{
    str_format(text, size, "%s × %s", number_grouped(area_width(area)).text,
               number_grouped(area_height(area)).text);
}

static void describe_floating(const Editor *editor, char *text, size_t size)
{
    text[0] = '\0';
    if (editor->floating.preview) {
        Area area = floating_area(editor);
        describe_size(area, text, size);
        append_coordinate(text, size, " at ", area.left);
        append_coordinate(text, size, ", ", area.top);
        str_append(text, size, " · ");
    }
    str_append(text, size, "%s",
               editor->floating.is_pinned
                   ? "Enter places it · Arrows nudge · A click elsewhere picks it up"
                   : "Click or Enter places it · Arrows nudge · Shift+click places several");
}

/* While the selection is dragged out, its population is that of a moment ago. */
static void describe_selection(const Editor *editor, char *text, size_t size)
{
    const Frame *frame = canvas_frame(editor->canvas);
    describe_size(editor->selection, text, size);
    str_append(text, size, " selected");
    if (!area_is_empty(frame->selection))
        str_append(text, size, ", population %s", number_grouped(frame->selection_population).text);
    str_append(text, size, " · %s",
               editor->tool == TOOL_SELECT ? "Drag it or its edges, or use the arrows"
                                           : "Esc drops it");
}

static void describe_drawing(const Editor *editor, char *text, size_t size)
{
    static const char *const hints[] = {
        [DRAW_LINE] = "Drag to draw a line; the right button erases one",
        [DRAW_RECTANGLE] = "Drag to draw a rectangle; Shift makes it a square",
        [DRAW_ELLIPSE] = "Drag to draw an ellipse; Shift makes it a circle",
        [DRAW_BUCKET] = "Click to fill a patch of like cells; the right button erases it",
        [DRAW_PICKER] = "Click a cell to draw with its state"};
    const Drawing *drawing = &editor->drawing;
    if (drawing->instrument == DRAW_FREEHAND)
        str_format(text, size, "Left button draws, right button erases, wheel zooms, Space %s",
                   canvas_frame(editor->canvas)->is_running ? "stops" : "starts");
    else
        str_copy(text, size, hints[drawing->instrument]);
    if (drawing->size > 1 && drawing->instrument < DRAW_BUCKET)
        str_append(text, size, " · Brush size %d", drawing->size);
}

static void describe_activity(const Editor *editor, char *text, size_t size)
{
    const Frame *frame = canvas_frame(editor->canvas);
    if (editor->floating.floats)
        describe_floating(editor, text, size);
    else if (editor->drag.button && editor->drag.kind == DRAG_FIGURE)
        describe_size(figure_box(editor->drag.segment), text, size);
    else if (!area_is_empty(editor->selection))
        describe_selection(editor, text, size);
    else if (frame->is_hyperspeed)
        str_format(text, size, "Hyperspeed: %s rounds a step", number_grouped(frame->leap).text);
    else if (frame->is_running && frame->rate > 0)
        str_format(text, size, "Running at %s rounds a second",
                   number_grouped(frame->rate + 0.5).text);
    else if (editor->tool == TOOL_SELECT)
        str_copy(text, size, "Drag to select cells, D goes back to drawing");
    else if (editor->tool == TOOL_MOVE)
        str_copy(text, size, "Drag to move the board, wheel zooms, D goes back to drawing");
    else
        describe_drawing(editor, text, size);
}

void status_bar_show(const Editor *editor, Rect rect)
{
    Ui *ui = editor->canvas->ui;
    const Frame *frame = canvas_frame(editor->canvas);
    char text[256];
    rect = rect_inset(rect, 16, 0);
    if (frame->rule) {
        describe_place(editor, text, sizeof text);
        float width = MIN(ui_text_width(ui, FONT_SMALL, text), rect.w * 0.66F);
        ui_text(ui, rect_cut_right(&rect, width), FONT_SMALL, ALIGN_RIGHT, ui->theme->muted, text);
        rect_cut_right(&rect, 16);
    }
    if (frame->busy.request) {
        meter(ui, rect_inset(rect_cut_left(&rect, MIN(rect.w / 3, 140)), 0, rect.h / 2 - 2.5F),
              frame->busy.progress, ui->theme->accent);
        rect_cut_left(&rect, 12);
        str_format(text, sizeof text, "%s… Esc cancels", frame->busy.activity);
    } else {
        describe_activity(editor, text, sizeof text);
    }
    ui_text(ui, rect, FONT_SMALL, ALIGN_LEFT,
            frame->busy.request ? ui->theme->text : ui->theme->muted, text);
}
