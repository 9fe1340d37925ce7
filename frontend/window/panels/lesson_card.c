#include "frontend/window/panels/lesson_card.h"

#include "core/base/str.h"
#include "frontend/window/common/lessons.h"

static void add_button(Page *page, Rect *row, ButtonLook look, const char *command)
{
    page_command(page, page_next_button(page, row, look.label), look, command);
}

static void show_heading(Page *page, const char *title, const char *note)
{
    const Ui *ui = page->ui;
    Rect row = rect_cut_top(&page->rest, PAGE_ROW);
    ui_text(ui, row, FONT_BOLD, ALIGN_LEFT, ui->theme->text, title);
    ui_text(ui, row, FONT_SMALL, ALIGN_RIGHT, ui->theme->muted, note);
}

static void show_offer(Page *page)
{
    show_heading(page, "Learn Life", "");
    page_paragraph(page, page->ui->theme->muted,
                   "New to the Game of Life? Six short steps show how it works.");
    Rect row = page_buttons(page);
    add_button(page, &row, (ButtonLook){"Show Me", .is_chosen = true}, "learn.begin");
    add_button(page, &row, (ButtonLook){"Not Now", .tip = "It is in the Help menu"}, "learn.close");
}

static void show_step(Page *page, int step)
{
    const Ui *ui = page->ui;
    char place[16];
    str_format(place, sizeof place, "%d of %d", step + 1, LESSON_COUNT);
    show_heading(page, lessons[step].title, place);
    page_paragraph(page, ui->theme->muted, lessons[step].text);
    rect_cut_top(&page->rest, 8);
    page_paragraph(page, ui->theme->text, lessons[step].task);

    bool is_last = step + 1 == LESSON_COUNT;
    Rect row = page_buttons(page);
    add_button(page, &row, (ButtonLook){is_last ? "Finish" : "Next", .is_chosen = true},
               is_last ? "learn.close" : "learn.next");
    if (step > 0)
        add_button(page, &row, (ButtonLook){.label = "Previous"}, "learn.previous");
    if (!is_last)
        add_button(page, &row, (ButtonLook){.label = "Close"}, "learn.close");
}

void lesson_card_show(Page *page, int step)
{
    if (step == LESSON_OFFERED)
        show_offer(page);
    else if (step != LESSON_NONE)
        show_step(page, step);
}

/* By laying it out where nothing is drawn or clicked. */
float lesson_card_height(const Ui *ui, int step, float width)
{
    Ui blind = *ui;
    blind.painter.pixels = NULL;
    blind.is_blocked = true;
    Page page = {&blind, .rest = {.w = width}};
    lesson_card_show(&page, step);
    return page.rest.y;
}
