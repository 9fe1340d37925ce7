#include "frontend/ui/widgets.h"

#include "core/base/basics.h"

#include <math.h>

static void draw_bend(const Painter *painter, Point c, const Point bend[3], float thickness,
                      Color color)
{
    for (int i = 0; i < 2; i++)
        paint_line(painter, (Point){c.x + bend[i].x, c.y + bend[i].y},
                   (Point){c.x + bend[i + 1].x, c.y + bend[i + 1].y}, thickness, color);
}

void icon_draw(const Painter *painter, Icon icon, Point centre, Color color)
{
    float x = centre.x, y = centre.y;
    switch (icon) {
    case ICON_NONE:
        break;
    case ICON_PLAY:
        paint_triangle(painter, (Point[]){{x - 5, y - 7}, {x + 7, y}, {x - 5, y + 7}}, color);
        break;
    case ICON_STOP:
        paint_round(painter, (Rect){x - 5, y - 6, 4, 12}, 1, color);
        paint_round(painter, (Rect){x + 2, y - 6, 4, 12}, 1, color);
        break;
    case ICON_CHECK:
        draw_bend(painter, centre, (Point[]){{-5, 0}, {-2, 4}, {5, -4}}, 2, color);
        break;
    case ICON_ONWARD:
        draw_bend(painter, centre, (Point[]){{-2, -4}, {2, 0}, {-2, 4}}, 1.4F, color);
        break;
    case ICON_UP:
        draw_bend(painter, centre, (Point[]){{-4.5F, -1}, {0, -5.5F}, {4.5F, -1}}, 1.6F, color);
        paint_line(painter, (Point){x, y - 5}, (Point){x, y + 5.5F}, 1.6F, color);
        break;
    case ICON_DOWN:
        draw_bend(painter, centre, (Point[]){{-4, -2}, {0, 2}, {4, -2}}, 1.4F, color);
        break;
    case ICON_CLOSE:
        paint_line(painter, (Point){x - 3, y - 3}, (Point){x + 3, y + 3}, 1.2F, color);
        paint_line(painter, (Point){x - 3, y + 3}, (Point){x + 3, y - 3}, 1.2F, color);
        break;
    case ICON_PLUS:
        paint_line(painter, (Point){x - 4.5F, y}, (Point){x + 4.5F, y}, 1.3F, color);
        paint_line(painter, (Point){x, y - 4.5F}, (Point){x, y + 4.5F}, 1.3F, color);
        break;
    case ICON_MINUS:
        paint_line(painter, (Point){x - 4.5F, y}, (Point){x + 4.5F, y}, 1.3F, color);
        break;
    case ICON_FOLDER:
        paint_round(painter, (Rect){x - 7, y - 6, 7, 5}, 1.5F, color);
        paint_round(painter, (Rect){x - 7, y - 4, 14, 10}, 1.5F, color);
        break;
    case ICON_FILE: /* a glider */
        for (int i = 0; i < 9; i++)
            if (0742 >> i & 1)
                paint_rect(
                    painter,
                    (Rect){x - 6 + (float)(i % 3 * 4), y - 6 + (float)(i - i % 3) * 4 / 3, 3, 3},
                    color);
        break;
    }
}

float button_width(const Ui *ui, const char *label)
{
    return roundf(ui_text_width(ui, FONT_BODY, label)) + 26;
}

static Color button_fill(const Theme *theme, ButtonLook look, Touch touch)
{
    bool is_down = touch.is_held && touch.is_hovered;
    if (!look.is_disabled && (look.is_primary || look.is_chosen)) {
        Color base = look.is_primary ? theme->accent : theme->chosen;
        return is_down ? color_mix(base, 0x000000, 45)
                       : color_mix(base, 0xFFFFFF, touch.is_hovered ? 24 : 0);
    }
    return is_down ? theme->pressed : touch.is_hovered ? theme->hovered : theme->control;
}

static void draw_face(const Ui *ui, Rect rect, ButtonLook look, Color ink)
{
    Font font = look.is_primary ? FONT_BOLD : FONT_BODY;
    if (look.icon != ICON_NONE) {
        float label = *look.label ? ui_text_width(ui, font, look.label) + 8 : 0;
        float left = roundf(rect.x + (rect.w - label - 14) / 2);
        icon_draw(&ui->painter, look.icon, (Point){left + 7, rect.y + rect.h / 2}, ink);
        rect = (Rect){left + 22, rect.y, label - 8, rect.h};
    }
    ui_text(ui, rect, font, ALIGN_CENTER, ink, look.label);
}

bool button(Ui *ui, Rect rect, ButtonLook look)
{
    const Theme *theme = ui->theme;
    Touch touch =
        look.is_disabled ? (Touch){0} : ui_touch(ui, *look.label ? look.label : look.tip, rect);
    bool has_focus = look.takes_focus && !look.is_disabled && ui_focusable(ui, false);
    if (!look.is_flat || look.is_chosen || touch.is_hovered)
        paint_round(&ui->painter, rect, look.is_flat ? 4 : 6, button_fill(theme, look, touch));
    if (has_focus)
        paint_outline(&ui->painter, rect_inset(rect, -3, -3), 9, 1.5F, theme->accent);

    Color ink = look.is_flat && !look.is_chosen && !touch.is_hovered ? theme->muted : theme->text;
    draw_face(ui, rect, look,
              look.is_disabled  ? theme->disabled
              : look.is_primary ? theme->on_accent
                                : ink);
    ui_tip(ui, rect, look.tip);
    return touch.was_clicked ||
           (has_focus && (ui_take_key(ui, SDLK_RETURN, 0) || ui_take_key(ui, SDLK_SPACE, 0)));
}

bool checkbox(Ui *ui, Rect rect, const char *label, bool is_checked)
{
    const Theme *theme = ui->theme;
    Touch touch = ui_touch(ui, label, rect);
    Rect box = {rect.x, roundf(rect.y + rect.h / 2 - 8), 16, 16};
    paint_round(&ui->painter, box, 4,
                is_checked         ? theme->accent
                : touch.is_hovered ? theme->hovered
                                   : theme->well);
    if (is_checked)
        icon_draw(&ui->painter, ICON_CHECK, (Point){box.x + 8, box.y + 8}, theme->on_accent);
    else
        paint_outline(&ui->painter, box, 4, 1, theme->disabled);
    rect_cut_left(&rect, 23);
    ui_text(ui, rect, FONT_BODY, ALIGN_LEFT, theme->text, label);
    return touch.was_clicked;
}

bool segments(Ui *ui, Rect rect, const char *const labels[], int count, int *chosen)
{
    int before = *chosen;
    paint_round(&ui->painter, rect, 6, ui->theme->control);
    Rect inner = rect_inset(rect, 2, 2);
    for (int i = 0; i < count; i++) {
        ButtonLook look = {labels[i], .is_chosen = i == *chosen, .is_flat = true};
        if (button(ui, rect_cut_left(&inner, inner.w / (float)(count - i)), look))
            *chosen = i;
    }
    return *chosen != before;
}

bool choice_row(Ui *ui, Rect rect, const char *const labels[], int count, int *chosen)
{
    int before = *chosen;
    if (ui_focusable(ui, false)) {
        paint_outline(&ui->painter, rect_inset(rect, -3, -3), 9, 1.5F, ui->theme->accent);
        *chosen += ui_take_key(ui, SDLK_RIGHT, 0) - ui_take_key(ui, SDLK_LEFT, 0);
        *chosen = CLAMP(*chosen, 0, count - 1);
    }
    segments(ui, rect, labels, count, chosen);
    return *chosen != before;
}

bool slider(Ui *ui, const char *name, Rect rect, int last, int *position)
{
    int before = *position;
    Rect track = rect_inset(rect, 7, rect.h / 2 - 2);
    Touch touch = ui_touch(ui, name, rect);
    if (touch.was_pressed || (touch.is_held && ui->input.kind == INPUT_MOVE))
        *position = (int)lroundf((ui->pointer.x - track.x) / track.w * (float)last);
    else if (touch.is_hovered && ui_take(ui, INPUT_WHEEL))
        *position += (ui->input.wheel.y > 0) - (ui->input.wheel.y < 0);
    *position = CLAMP(*position, 0, last);

    double share = (double)*position / last;
    meter(ui, track, share, ui->theme->accent);
    float radius = touch.is_hovered || touch.is_held ? 8 : 7;
    Rect centre = {roundf(track.x + track.w * (float)share), track.y + 2, 0, 0};
    paint_round(&ui->painter, rect_inset(centre, -radius, -radius), radius,
                color_brightness(ui->theme->panel) > 128 ? ui->theme->accent : ui->theme->text);
    return *position != before;
}

void meter(Ui *ui, Rect rect, double share, Color color)
{
    paint_round(&ui->painter, rect, rect.h / 2, ui->theme->border);
    if (share < 0) {
        rect.x += rect.w * 0.75F * (float)fabs(fmod(ui->now, 2) - 1);
        share = 0.25;
        ui_wake_at(ui, ui->now + 0.03);
    }
    if (share > 0)
        paint_round(&ui->painter,
                    (Rect){rect.x, rect.y, MAX(rect.w * (float)share, rect.h), rect.h}, rect.h / 2,
                    color);
}

void scroller(Ui *ui, const char *name, Rect view, float content_height, float *offset)
{
    float range = MAX(content_height - view.h, 0);
    if (range > 0 && ui_is_over(ui, view) && ui_take(ui, INPUT_WHEEL))
        *offset -= ui->input.wheel.y * 56;
    *offset = CLAMP(*offset, 0, range);
    if (range == 0)
        return;
    Rect lane = rect_inset(rect_cut_right(&view, 12), 0, 3);
    float thumb = MAX(lane.h * view.h / content_height, 24), travel = MAX(lane.h - thumb, 1);
    Touch touch = ui_touch(ui, name, lane);
    if (touch.is_held)
        *offset = range * CLAMP((ui->pointer.y - lane.y - thumb / 2) / travel, 0, 1);
    paint_round(&ui->painter, (Rect){lane.x + 4, lane.y + travel * *offset / range, 5, thumb}, 2.5F,
                touch.is_hovered || touch.is_held ? ui->theme->muted : ui->theme->disabled);
}

#define SCROLL_MARGIN 17.0F

Scroll scroll_begin(Ui *ui, Rect view, float *offset)
{
    Scroll scroll = {.view = view, .whole = ui->painter, .was_blocked = ui->is_blocked};
    scroll.offset = offset;
    scroll.rest = (Rect){view.x, view.y - *offset, view.w, view.h};
    ui->painter = paint_within(&ui->painter, rect_inset(view, -SCROLL_MARGIN, 0));
    ui->is_blocked = !ui_is_over(ui, view);
    return scroll;
}

void scroll_end(Ui *ui, const Scroll *scroll)
{
    ui->is_blocked = scroll->was_blocked;
    scroller(ui, "scroll", rect_inset(scroll->view, -SCROLL_MARGIN, 0),
             scroll->rest.y + *scroll->offset - scroll->view.y, scroll->offset);
    ui->painter = scroll->whole;
}
