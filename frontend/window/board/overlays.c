#include "frontend/window/board/overlays.h"

#include "core/base/str.h"
#include "frontend/window/board/board_view.h"
#include "frontend/window/board/floating.h"

#include <math.h>
#include <stdlib.h>

static Rect rect_of(const Canvas *canvas, Area area)
{
    Box view = canvas->camera.box;
    Box box = box_intersect(camera_box_of(&canvas->camera, area),
                            (Box){view.left - 8, view.top - 8, view.right + 8, view.bottom + 8});
    float scale = canvas->ui->painter.scale;
    return (Rect){(float)box.left / scale, (float)box.top / scale,
                  (float)(box.right - box.left) / scale + 1,
                  (float)(box.bottom - box.top) / scale + 1};
}

static void draw_frame(const Canvas *canvas, Area area, unsigned opacity)
{
    Rect rect = rect_of(canvas, area);
    if (rect.w <= 0 || rect.h <= 0)
        return;
    paint_veil(&canvas->ui->painter, rect, 0, canvas->ui->theme->accent, opacity);
    paint_outline(&canvas->ui->painter, rect, 0, 1, canvas->ui->theme->accent);
}

static void draw_clip(const Canvas *canvas, const Preview *preview, Area area)
{
    draw_frame(canvas, area, 22);
    if (preview)
        board_view_draw_preview(&canvas->ui->painter, &canvas->camera, preview, area.left, area.top,
                                canvas->palette.states);
}

/* A cell at a time while they are large, and as a stroke when zoomed out. */
static void draw_line(const Canvas *canvas, Segment line)
{
    Color color = line.state ? canvas->palette.states[line.state] : canvas->ui->theme->danger;
    int64_t dx = line.to_x - line.from_x, dy = line.to_y - line.from_y,
            steps = MAX(llabs(dx), llabs(dy));
    int64_t stride = (int64_t)1 << canvas->camera.level;
    for (int64_t i = 0; i <= steps; i += stride) {
        double along = steps ? (double)i / (double)steps : 0;
        int64_t x = line.from_x + llround((double)dx * along),
                y = line.from_y + llround((double)dy * along);
        paint_box(&canvas->ui->painter, camera_box_of(&canvas->camera, (Area){x, y, x, y}),
                  color_mix(canvas->palette.board, color, 190));
    }
}

static void describe_cell(const Rule *rule, Probe cell, char *text, size_t size)
{
    str_copy(text, size, cell.state ? rule->state_names[cell.state] : "Empty");
    if (cell.state && cell.age >= 0)
        str_append(text, size, ", %s round%s old", number_grouped(cell.age).text,
                   cell.age == 1 ? "" : "s");
    str_append(text, size, " · %d live neighbour%s · ", cell.neighbours,
               cell.neighbours == 1 ? "" : "s");
    if (cell.next == cell.state || !cell.next)
        str_append(text, size, "%s",
                   !cell.state ? "stays empty"
                   : cell.next ? "survives"
                               : "will die");
    else if (rule->states == 2)
        str_append(text, size, "will be born");
    else
        str_append(text, size, "will %s %s", cell.state ? "become" : "be born as",
                   rule->state_names[cell.next]);
}

static void show_pointed_cell(const Editor *editor)
{
    const Canvas *canvas = editor->canvas;
    int64_t x, y;
    if (editor->drag.button || (float)canvas->camera.cell_size < 4 * canvas->ui->painter.scale ||
        !canvas_pointed_cell(canvas, &x, &y))
        return;
    Rect rect = rect_of(canvas, (Area){x, y, x, y});
    if (editor->tool == TOOL_DRAW)
        paint_outline(&canvas->ui->painter, rect, 0, 1, canvas->palette.states[editor->brush]);
    Probe cell = canvas_frame(canvas)->probe;
    if (canvas_frame(canvas)->has_probe && cell.x == x && cell.y == y &&
        (cell.state || cell.neighbours || cell.next)) {
        char text[160];
        describe_cell(canvas_frame(canvas)->rule, cell, text, sizeof text);
        ui_tip(canvas->ui, rect_inset(rect, -1, -MAX(2 * rect.h, 28)),
               text); /* clear of its neighbours */
    }
}

void overlays_show(const Editor *editor, Rect rect)
{
    const Canvas *canvas = editor->canvas;
    const Drag *drag = &editor->drag;
    const Floating *floating = &editor->floating;
    Ui *ui = canvas->ui;
    if (!canvas_frame(canvas)->rule)
        return;
    Painter whole = ui->painter;
    ui->painter = paint_within(&whole, rect);

    if (drag->kind == DRAG_MOVE && drag->button) {
        paint_veil(&ui->painter, rect_of(canvas, editor->selection), 0, canvas->palette.board, 200);
        draw_clip(canvas, floating->preview, drag->area);
    } else if (!area_is_empty(editor->selection)) {
        draw_frame(canvas, editor->selection, 36);
    }
    if (drag->kind == DRAG_LINE && drag->button)
        draw_line(canvas, drag->segment);
    if (floating->floats && floating->preview && !ui->is_blocked)
        draw_clip(canvas, floating->preview, floating_area(editor));
    else
        show_pointed_cell(editor);
    ui->painter = whole;
}
