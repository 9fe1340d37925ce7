#include "frontend/window/board/overlays.h"

#include "frontend/window/board/board_view.h"
#include "frontend/window/board/floating.h"
#include "frontend/window/board/ghosts.h"
#include "frontend/window/board/selection.h"

#include <math.h>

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

/* At the corners and along the sides, by which the selection is resized. */
static void draw_handles(const Editor *editor)
{
    const Canvas *canvas = editor->canvas;
    const Camera *camera = &canvas->camera;
    const Ui *ui = canvas->ui;
    Area area = editor->selection;
    Box box = camera_box_of(camera, area);
    Grip held = editor->drag.button ? editor->drag.grip
                : ui->is_blocked    ? (Grip){0}
                                    : selection_grip(editor);
    bool is_small = (float)MIN(box.right - box.left, box.bottom - box.top) < 36 * ui->painter.scale;
    for (int i = 0; i < 9; i++) {
        Grip grip = {i % 3 - 1, i / 3 - 1};
        bool is_held = grip.x == held.x && grip.y == held.y;
        if ((!grip.x && !grip.y) || (is_small && !is_held && !(grip.x && grip.y)))
            continue;
        Coordinate y = area.top + (grip.y + 1) / 2.0L * area_height(area);
        Coordinate x = area.left + (grip.x + 1) / 2.0L * area_width(area) + camera_slant(camera, y);
        float radius = is_held ? 4.5F : 2.5F;
        Rect centre = {((float)camera_pixel_x(camera, x) + 0.5F) / ui->painter.scale,
                       ((float)camera_pixel_y(camera, y) + 0.5F) / ui->painter.scale, 0, 0};
        paint_round(&ui->painter, rect_inset(centre, -radius, -radius), 1.5F, ui->theme->accent);
    }
}

/* In the modes that clear its rectangle, the board's cells there are dimmed. */
static void draw_floating(const Editor *editor)
{
    const Canvas *canvas = editor->canvas;
    const Palette *palette = &canvas->palette;
    Area area = floating_area(editor);
    bool clears = editor->floating.mode == PASTE_COPY || editor->floating.mode == PASTE_AND;
    board_view_tint(&canvas->ui->painter, &canvas->camera, area,
                    clears ? palette->board : palette->floating, clears ? 190 : 14,
                    color_mix(palette->board, palette->floating, 170));
    ghosts_draw_clip(canvas, editor->floating.preview, area, AREA_EMPTY);
}

static void draw_moving(const Editor *editor)
{
    const Canvas *canvas = editor->canvas;
    board_view_tint(&canvas->ui->painter, &canvas->camera, editor->selection, canvas->palette.board,
                    200, canvas->ui->theme->border);
    draw_frame(canvas, editor->drag.area, 22);
    if (editor->floating.preview)
        ghosts_draw_clip(canvas, editor->floating.preview, editor->drag.area, editor->selection);
}

/* Round the cells that a click would paint with a wide brush. */
static void draw_wide_brush(const Editor *editor, int64_t x, int64_t y)
{
    const Canvas *canvas = editor->canvas;
    int size = editor->drawing.size;
    Rect cell = rect_of_cell(canvas, x, y);
    float side = (float)camera_zoom(&canvas->camera) / canvas->ui->painter.scale;
    float middle = size % 2 ? side / 2 : 0, radius = roundf(side * (float)size) / 2 + 0.5F;
    Rect centre = {cell.x + middle + 0.5F, cell.y + middle + 0.5F, 0, 0};
    paint_outline(&canvas->ui->painter, rect_inset(centre, -radius, -radius), radius, 1,
                  canvas->palette.states[editor->brush]);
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
    if (!canvas_pointed_cell(canvas, &x, &y))
        return;
    bool is_wide = editor->drawing.size > 1 && editor->drawing.instrument <= DRAW_LINE;
    if (editor->tool == TOOL_DRAW && is_wide)
        draw_wide_brush(editor, x, y);
    if (editor->drag.button || (float)canvas->camera.cell_size < 4 * canvas->ui->painter.scale)
        return;
    Rect rect = rect_of_cell(canvas, x, y);
    if (editor->tool == TOOL_DRAW && !is_wide)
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
        draw_moving(editor);
    } else if (selection_exists(editor)) {
        draw_frame(canvas, editor->selection, 36);
        if (editor->tool == TOOL_SELECT)
            draw_handles(editor);
    }
    if (drag->kind == DRAG_FIGURE && drag->button)
        ghosts_draw_figure(canvas, drag->segment);
    if (floating->floats && floating->preview && !ui->is_blocked)
        draw_floating(editor);
    else
        show_pointed_cell(editor);
    ui->painter = whole;
}
