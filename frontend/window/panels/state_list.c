#include "frontend/window/panels/state_list.h"

#include "core/base/str.h"

#include <math.h>

#define STATE_ROW 28.0F

/* Of the grid if that is finite, and otherwise in cells. */
static NumberText amount_of(const Frame *frame, int state)
{
    Count cells = (Count)frame->grid.width * frame->grid.height;
    Count count = state ? frame->counts.states[state] : cells - frame->counts.population;
    NumberText text = {""};
    if (frame->has_counts && cells > 0)
        str_format(text.text, sizeof text.text,
                   count > 0 && 200 * count < cells ? "< 1 %%" : "%.0f %%",
                   (double)(100 * count / cells));
    else if (frame->has_counts && state)
        text = number_short(count);
    return text;
}

static void show_state(Page *page, int state, bool is_brush)
{
    Ui *ui = page->ui;
    Rect row = rect_cut_top(&page->rest, STATE_ROW), lit = rect_inset(row, -8, 0);
    if (row.y > ui->window.h || row.y < 0)
        return;
    Touch touch = state ? ui_touch(ui, "state", lit) : (Touch){0};
    if (touch.was_clicked)
        page->wish.brush = (uint8_t)state;
    if (is_brush || touch.is_hovered)
        paint_round(&ui->painter, lit, 6, is_brush ? ui->theme->control : ui->theme->pressed);
    ui_tip(ui, row, state ? "Click to draw with it" : "The right button erases");

    Rect swatch = {row.x, row.y + 7, 14, 14};
    paint_round(&ui->painter, swatch, 3, page->palette->states[state]);
    if (!state)
        paint_outline(&ui->painter, swatch, 3, 1, ui->theme->disabled);
    rect_cut_left(&row, 24);
    ui_text(ui, rect_cut_right(&row, 64), FONT_BODY, ALIGN_RIGHT, ui->theme->muted,
            amount_of(page->frame, state).text);
    ui_text(ui, row, FONT_BODY, ALIGN_LEFT, ui->theme->text, page->frame->rule->state_names[state]);
}

static void show_shades(Page *page, uint8_t brush)
{
    Ui *ui = page->ui;
    int last = page->frame->rule->states - 1;
    rect_cut_top(&page->rest, 6);
    Rect bar = rect_cut_top(&page->rest, 22);
    for (int x = 0; x < (int)bar.w; x++)
        paint_rect(&ui->painter, (Rect){bar.x + (float)x, bar.y, 1, bar.h},
                   page->palette->states[x * (last + 1) / (int)bar.w]);
    paint_outline(&ui->painter, bar, 0, 1, ui->theme->border);
    if (ui_touch(ui, "shades", bar).is_held)
        page->wish.brush =
            (uint8_t)CLAMP(lroundf((ui->pointer.x - bar.x) / bar.w * (float)last), 1, last);
    Rect mark = {bar.x + roundf(bar.w * (float)brush / (float)last) - 4, bar.y - 3, 8, bar.h + 6};
    paint_round(&ui->painter, mark, 3, page->palette->states[brush]);
    paint_outline(&ui->painter, mark, 3, 1.5F, ui->theme->text);

    char text[64];
    str_format(text, sizeof text, "You draw with level %d of %d.", brush, last);
    rect_cut_top(&page->rest, 8);
    page_paragraph(page, ui->theme->muted, text);
}

void state_list_show(Page *page, uint8_t brush)
{
    const Rule *rule = page->frame->rule;
    page_heading(page, rule->traits.is_shades ? "Levels" : "States");
    if (rule->traits.is_shades)
        show_shades(page, brush);
    for (int state = 0; !rule->traits.is_shades && state < rule->states; state++)
        show_state(page, state, state == brush);
}
