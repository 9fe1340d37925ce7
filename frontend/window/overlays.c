#include "frontend/window/overlays.h"

#include "core/base/basics.h"
#include "core/base/str.h"
#include "frontend/window/board_view.h"
#include "frontend/window/canvas.h"
#include "frontend/window/selection.h"

#include <math.h>
#include <stdlib.h>

static Rect rect_of(const App *app, Area area)
{
    Box canvas = app->camera.box;
    Box box =
        box_intersect(camera_box_of(&app->camera, area),
                      (Box){canvas.left - 8, canvas.top - 8, canvas.right + 8, canvas.bottom + 8});
    float scale = app->ui.painter.scale;
    return (Rect){(float)box.left / scale, (float)box.top / scale,
                  (float)(box.right - box.left) / scale + 1,
                  (float)(box.bottom - box.top) / scale + 1};
}

static void draw_frame(const App *app, Area area, unsigned opacity)
{
    Rect rect = rect_of(app, area);
    if (rect.w <= 0 || rect.h <= 0)
        return;
    paint_veil(&app->ui.painter, rect, 0, app->ui.theme->accent, opacity);
    paint_outline(&app->ui.painter, rect, 0, 1, app->ui.theme->accent);
}

static void draw_clip(const App *app, Area area)
{
    draw_frame(app, area, 22);
    if (app->clip.preview)
        board_view_draw_preview(&app->ui.painter, &app->camera, app->clip.preview, area.left,
                                area.top, app->palette.states);
}

/* A cell at a time while they are large, and as a stroke when zoomed out. */
static void draw_line(const App *app, Segment line)
{
    Color color = line.state ? app->palette.states[line.state] : app->ui.theme->danger;
    int64_t dx = line.to_x - line.from_x, dy = line.to_y - line.from_y,
            steps = MAX(llabs(dx), llabs(dy));
    int64_t stride = (int64_t)1 << app->camera.level;
    for (int64_t i = 0; i <= steps; i += stride) {
        double along = steps ? (double)i / (double)steps : 0;
        int64_t x = line.from_x + llround((double)dx * along),
                y = line.from_y + llround((double)dy * along);
        paint_box(&app->ui.painter, camera_box_of(&app->camera, (Area){x, y, x, y}),
                  color_mix(app->palette.board, color, 190));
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

static void show_pointed_cell(App *app)
{
    int64_t x, y;
    if (app->drag.button || (float)app->camera.cell_size < 4 * app->ui.painter.scale ||
        !canvas_pointed_cell(app, &x, &y))
        return;
    Rect rect = rect_of(app, (Area){x, y, x, y});
    if (app->tool == TOOL_DRAW)
        paint_outline(&app->ui.painter, rect, 0, 1, app->palette.states[app->brush]);
    Probe cell = app->frame->probe;
    if (app->frame->has_probe && cell.x == x && cell.y == y &&
        (cell.state || cell.neighbours || cell.next)) {
        char text[160];
        describe_cell(app->frame->rule, cell, text, sizeof text);
        ui_tip(&app->ui, rect_inset(rect, -1, -MAX(2 * rect.h, 28)),
               text); /* clear of its neighbours */
    }
}

static Rect legend_card(const Ui *ui, Rect *room, float width, float height)
{
    Rect card = {room->x, room->y, width, height};
    rect_cut_top(room, height + 8);
    ui_popup(ui, card);
    return rect_inset(card, 10, 4);
}

static void draw_age_legend(const App *app, Rect *room)
{
    const Ui *ui = &app->ui;
    Rect rect = legend_card(ui, room, 250, app->frame->has_stats ? 42 : 28);
    if (!app->frame->has_stats) {
        ui_text(ui, rect, FONT_SMALL, ALIGN_LEFT, ui->theme->muted,
                "Ages are unavailable after HashLife");
        return;
    }
    ui_text(ui, rect_cut_left(&rect, 32), FONT_SMALL, ALIGN_LEFT, ui->theme->text, "Age");
    for (int i = 0; i < 256; i++)
        paint_rect(&ui->painter, (Rect){rect.x + rect.w * (float)i / 256, rect.y + 6, 2, 10},
                   app->palette.ages[i]);
    for (int64_t age = 1; age <= 10000; age *= 10)
        ui_text(ui,
                (Rect){rect.x + rect.w * (float)raster_age(age) / 256 - 20, rect.y + 20, 40, 12},
                FONT_TINY, ALIGN_CENTER, ui->theme->muted, number_short(age).text);
}

/* The Stats panel has the same, with counts. */
static void draw_state_legend(const App *app, Rect *room)
{
    const Ui *ui = &app->ui;
    const Rule *rule = app->frame->rule;
    int count = MIN(rule->states - 1, GRAPH_SERIES);
    Rect rect = legend_card(ui, room, 112, 8 + 20 * (float)count);
    for (int state = 1; state <= count; state++) {
        Rect row = rect_cut_top(&rect, 20);
        paint_round(&ui->painter, (Rect){row.x, row.y + 5, 10, 10}, 3, app->palette.states[state]);
        rect_cut_left(&row, 17);
        ui_text(ui, row, FONT_SMALL, ALIGN_LEFT, ui->theme->text, rule->state_names[state]);
    }
}

static void draw_fate_legend(const App *app, Rect *room)
{
    const Ui *ui = &app->ui;
    Rect rect = legend_card(ui, room, 250, 28);
    if (!app->frame->has_next) {
        ui_text(ui, rect, FONT_SMALL, ALIGN_LEFT, ui->theme->muted,
                "Zoom in to see births and deaths");
        return;
    }
    for (int dies = 0; dies < 2; dies++) {
        Rect part = rect_cut_left(&rect, dies ? 100 : 130);
        Box cell = paint_box_of(&ui->painter, (Rect){part.x, part.y + 4, 12, 12});
        paint_box(&ui->painter, cell, dies ? app->palette.states[1] : app->palette.board);
        board_view_mark_fate(&ui->painter, cell,
                             dies ? app->palette.board : app->palette.states[1]);
        rect_cut_left(&part, 19);
        ui_text(ui, part, FONT_SMALL, ALIGN_LEFT, ui->theme->text,
                dies ? "About to die" : "About to be born");
    }
}

void overlays_show(App *app, Rect canvas)
{
    Ui *ui = &app->ui;
    if (!app->frame->rule)
        return;
    Painter whole = ui->painter;
    ui->painter = paint_within(&whole, canvas);
    if (app->drag.kind == DRAG_MOVE && app->drag.button) {
        paint_veil(&ui->painter, rect_of(app, app->selection), 0, app->palette.board, 200);
        draw_clip(app, app->drag.area);
    } else if (!area_is_empty(app->selection)) {
        draw_frame(app, app->selection, 36);
    }
    if (app->drag.kind == DRAG_LINE && app->drag.button)
        draw_line(app, app->drag.segment);
    if (app->clip.floats && app->clip.preview && !ui->is_blocked)
        draw_clip(app, selection_float_area(app));
    else
        show_pointed_cell(app);

    Rect room = rect_inset(canvas, 10, 10);
    if (app->switches[SHOW_AGES])
        draw_age_legend(app, &room);
    else if (!app->switches[SHOW_STATS] && app->frame->rule->states > 2)
        draw_state_legend(app, &room);
    if (app->switches[SHOW_FATES])
        draw_fate_legend(app, &room);
    ui->painter = whole;
}
