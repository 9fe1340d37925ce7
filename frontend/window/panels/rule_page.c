#include "frontend/window/panels/rule_page.h"

#include "core/base/str.h"

#define STATE_ROW 28.0F

static void show_state(Page *page, int state, bool is_brush)
{
    Ui *ui = page->ui;
    const Frame *frame = page->frame;
    Rect row = rect_cut_top(&page->rest, STATE_ROW), lit = rect_inset(row, -8, 0);
    Touch touch = state ? ui_touch(ui, "state", lit) : (Touch){0};
    if (touch.was_clicked)
        page->wish.brush = (uint8_t)state;
    if (is_brush || touch.is_hovered)
        paint_round(&ui->painter, lit, 6, is_brush ? ui->theme->control : ui->theme->pressed);
    ui_tip(ui, row, state ? "Click to draw with it" : "The right button erases");

    Rect swatch = {row.x, row.y + 7, 14, 14};
    paint_round(&ui->painter, swatch, 3, page->palette->states[state]);
    if (!state)
        paint_outline(&ui->painter, swatch, 3, 1, ui->theme->border);
    rect_cut_left(&row, 24);
    if (state && frame->has_counts)
        ui_text(ui, rect_cut_right(&row, 64), FONT_BODY, ALIGN_RIGHT, ui->theme->muted,
                number_short(frame->counts.states[state]).text);
    ui_text(ui, row, FONT_BODY, ALIGN_LEFT, ui->theme->text, frame->rule->state_names[state]);
}

void rule_page_show(Page *page, uint8_t brush, bool has_source)
{
    const Rule *rule = page->frame->rule;
    const Theme *theme = page->ui->theme;
    page_title(page, rule->name, strcmp(rule->name, rule->notation) != 0 ? rule->notation : "");
    page_paragraph(page, theme->muted, rule->description);

    Rect row = page_buttons(page), left = rect_cut_left(&row, row.w / 2 - 4);
    rect_cut_left(&row, 8);
    page_command(page, left, (ButtonLook){"Enter a Rule…", .tip = "Such as B36/S23 (Ctrl+R)"},
                 "rule.enter");
    page_command(page, row,
                 has_source ? (ButtonLook){"Edit…", .tip = "Open its C file"}
                            : (ButtonLook){"Write One…", .tip = "A rule of your own, in C"},
                 has_source ? "rule.edit" : "rule.new");

    char method[sizeof rule->method + 16];
    str_format(method, sizeof method, "It runs %s.", rule->method);
    page_heading(page, "How it runs");
    page_paragraph(page, theme->muted, method);

    page_heading(page, "States");
    for (int state = 0; state < rule->states; state++)
        show_state(page, state, state == brush);
}
