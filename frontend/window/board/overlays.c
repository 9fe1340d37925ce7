#include "frontend/window/board/overlays.h"

#include "frontend/window/board/board_view.h"
#include "frontend/window/board/floating.h"

static Rect rect_of_cell(const Canvas *canvas, int64_t x, int64_t y)
{
    Box box = camera_box_of(&canvas->camera, (Area){x, y, x, y});
    float scale = canvas->ui->painter.scale;
    return (Rect){(float)box.left / scale, (float)box.top / scale,
                  (float)(box.right - box.left) / scale + 1,
                  (float)(box.bottom - box.top) / scale + 1};
}

static void draw_frame(const Canvas *canvas, Area area, unsigned opacity)
{
    const Ui *ui = canvas->ui;
    board_view_tint(&ui->painter, &canvas->camera, area, ui->theme->accent, opacity,
                    ui->theme->accent);
}

static void draw_clip(const Canvas *canvas, const Preview *preview, Area area)
{
    draw_frame(canvas, area, 22);
    if (preview)
        board_view_draw_preview(&canvas->ui->painter, &canvas->camera, preview, area.left, area.top,
                                canvas->palette.states);
}

static void draw_line(const Canvas *canvas, Segment line)
{
    Color color = line.state ? canvas->palette.states[line.state] : canvas->ui->theme->danger;
    if (canvas->ui->painter.pixels)
        board_view_draw_line(&canvas->ui->painter, &canvas->camera, line,
                             color_mix(canvas->palette.board, color, 190));
}

/* Round the cell that a click would paint. */
static void draw_brush(const Canvas *canvas, Rect rect, Color color)
{
    const Painter *painter = &canvas->ui->painter;
    float left = rect.x + 0.5F, right = rect.x + rect.w - 0.5F, middle = (left + right) / 2;
    float y = rect.y + rect.h / 2 - 0.5F, third = (rect.h - 1) / 3;
    Point corners[] = {{middle, y - 2 * third}, {right, y - third}, {right, y + third},
                       {middle, y + 2 * third}, {left, y + third},  {left, y - third}};
    for (int i = 0; canvas->camera.is_hexagonal && i < LENGTH(corners); i++)
        paint_line(painter, corners[i], corners[(i + 1) % LENGTH(corners)], 1, color);
    if (!canvas->camera.is_hexagonal)
        paint_outline(painter, rect, 0, 1, color);
}

static void show_pointed_cell(const Editor *editor)
{
    const Canvas *canvas = editor->canvas;
    int64_t x, y;
    if (editor->drag.button || (float)canvas->camera.cell_size < 4 * canvas->ui->painter.scale ||
        !canvas_pointed_cell(canvas, &x, &y))
        return;
    Rect rect = rect_of_cell(canvas, x, y);
    if (editor->tool == TOOL_DRAW)
        draw_brush(canvas, rect, canvas->palette.states[editor->brush]);
    Probe cell = canvas_frame(canvas)->probe;
    if (canvas_frame(canvas)->has_probe && !canvas->always_probes && cell.x == x && cell.y == y &&
        (cell.state || cell.neighbours || cell.next)) {
        char text[160];
        probe_describe(canvas_frame(canvas)->rule, cell, text, sizeof text);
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
        board_view_tint(&ui->painter, &canvas->camera, editor->selection, canvas->palette.board,
                        200, ui->theme->border);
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
