#include "frontend/window/board/legends.h"

#include "frontend/window/board/board_view.h"

static Rect legend_card(const Ui *ui, Rect *room, float width, float height)
{
    Rect card = {room->x, room->y, width, height};
    rect_cut_top(room, height + 8);
    ui_popup(ui, card);
    return rect_inset(card, 10, 4);
}

static void draw_age_legend(const Canvas *canvas, Rect *room)
{
    const Ui *ui = canvas->ui;
    Rect rect = legend_card(ui, room, 250, canvas_frame(canvas)->has_stats ? 42 : 28);
    if (!canvas_frame(canvas)->has_stats) {
        ui_text(ui, rect, FONT_SMALL, ALIGN_LEFT, ui->theme->muted,
                "Ages are unavailable after HashLife");
        return;
    }
    ui_text(ui, rect_cut_left(&rect, 32), FONT_SMALL, ALIGN_LEFT, ui->theme->text, "Age");
    for (int i = 0; i < 256; i++)
        paint_rect(&ui->painter, (Rect){rect.x + rect.w * (float)i / 256, rect.y + 6, 2, 10},
                   canvas->palette.ages[i]);
    for (int64_t age = 1; age <= 10000; age *= 10)
        ui_text(ui,
                (Rect){rect.x + rect.w * (float)raster_age(age) / 256 - 20, rect.y + 20, 40, 12},
                FONT_TINY, ALIGN_CENTER, ui->theme->muted, number_short(age).text);
}

static void draw_state_legend(const Canvas *canvas, Rect *room)
{
    const Ui *ui = canvas->ui;
    const Rule *rule = canvas_frame(canvas)->rule;
    int count = MIN(rule->states - 1, GRAPH_SERIES);
    Rect rect = legend_card(ui, room, 112, 8 + 20 * (float)count);
    for (int state = 1; state <= count; state++) {
        Rect row = rect_cut_top(&rect, 20);
        paint_round(&ui->painter, (Rect){row.x, row.y + 5, 10, 10}, 3,
                    canvas->palette.states[state]);
        rect_cut_left(&row, 17);
        ui_text(ui, row, FONT_SMALL, ALIGN_LEFT, ui->theme->text, rule->state_names[state]);
    }
}

static void draw_fate_legend(const Canvas *canvas, Rect *room)
{
    const Ui *ui = canvas->ui;
    Rect rect = legend_card(ui, room, 250, 28);
    bool can_picture = probe_can_picture(canvas_frame(canvas)->rule);
    if (!canvas_frame(canvas)->has_next || !can_picture) {
        ui_text(ui, rect, FONT_SMALL, ALIGN_LEFT, ui->theme->muted,
                can_picture ? "Zoom in to see births and deaths"
                            : "The range is too wide to mark births");
        return;
    }
    for (int dies = 0; dies < 2; dies++) {
        Rect part = rect_cut_left(&rect, dies ? 100 : 130);
        Box cell = paint_box_of(&ui->painter, (Rect){part.x, part.y + 4, 12, 12});
        paint_box(&ui->painter, cell, dies ? canvas->palette.states[1] : canvas->palette.board);
        board_view_mark_fate(&ui->painter, cell,
                             dies ? canvas->palette.board : canvas->palette.states[1]);
        rect_cut_left(&part, 19);
        ui_text(ui, part, FONT_SMALL, ALIGN_LEFT, ui->theme->text,
                dies ? "About to die" : "About to be born");
    }
}

void legends_draw(const Canvas *canvas, Rect rect, bool names_states)
{
    const Rule *rule = canvas_frame(canvas)->rule;
    Rect room = rect_inset(rect, 10, 10);
    if (!rule)
        return;
    if (canvas->switches[SHOW_AGES])
        draw_age_legend(canvas, &room);
    else if (names_states && rule->states > 2 && !rule->traits.is_shades)
        draw_state_legend(canvas, &room);
    if (canvas->switches[SHOW_FATES])
        draw_fate_legend(canvas, &room);
}
