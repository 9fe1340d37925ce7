#include "frontend/window/panels/page.h"

#include <math.h>

void page_divider(Page *page)
{
    rect_cut_top(&page->rest, 12);
    paint_rect(&page->ui->painter, rect_cut_top(&page->rest, 1), page->ui->theme->border);
    rect_cut_top(&page->rest, 8);
}

void page_heading(Page *page, const char *text)
{
    const Ui *ui = page->ui;
    page_divider(page);
    ui_text(ui, rect_cut_top(&page->rest, PAGE_ROW), FONT_BOLD, ALIGN_LEFT, ui->theme->text, text);
}

void page_paragraph(Page *page, Color color, const char *text)
{
    const Ui *ui = page->ui;
    Rect *rest = &page->rest;
    rect_cut_top(rest,
                 ui_paragraph(ui, (Rect){rest->x, rest->y + 2, rest->w, INFINITY}, color, text));
}

void page_title(Page *page, const char *title, const char *note)
{
    const Ui *ui = page->ui;
    Rect row = rect_cut_top(&page->rest, 30);
    float room = row.w - MIN(ui_text_width(ui, FONT_TITLE, title), row.w) - 12;
    ui_text(ui, row, FONT_TITLE, ALIGN_LEFT, ui->theme->text, title);
    if (room > 40)
        ui_text(ui, rect_cut_right(&row, room), FONT_SMALL, ALIGN_RIGHT, ui->theme->muted, note);
}

Rect page_buttons(Page *page)
{
    rect_cut_top(&page->rest, 12);
    return rect_cut_top(&page->rest, 30);
}

Rect page_next_button(Page *page, Rect *row, const char *label)
{
    float width = button_width(page->ui, label) - 4;
    if (width > row->w)
        *row = page_buttons(page);
    Rect rect = rect_cut_left(row, width);
    rect_cut_left(row, 6);
    return rect;
}

void page_command(Page *page, Rect rect, ButtonLook look, const char *command)
{
    if (button(page->ui, rect, look))
        page->wish.command = command;
}

void page_wish(Page *page, const char *action, const Value *arguments)
{
    page->wish.action = action;
    for (int i = 0; i <= MAX_ARGUMENTS && (i == 0 || arguments[i - 1].type != VALUE_NONE); i++)
        page->wish.arguments[i] = arguments[i];
}
