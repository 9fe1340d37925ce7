#include "frontend/window/search/find_panel.h"

#include "core/base/str.h"
#include "frontend/window/search/keeping.h"

#include <math.h>

#define MARGIN 17.0F

void find_panel_show_soup(Page *page, const SearchTab *tab, int64_t soup, const char *note,
                          SearchWish *wish)
{
    Ui *ui = page->ui;
    Rect row = rect_inset(rect_cut_top(&page->rest, 34), 0, 4);
    if (button(ui, rect_cut_right(&row, 70),
               (ButtonLook){"Watch", .tip = "Play this soup in a tab of its own"})) {
        wish->pattern = keeping_text_of_soup(tab, soup);
        wish->plays = true;
    }
    rect_cut_right(&row, 12);
    ui_text(ui, rect_cut_right(&row, ui_text_width(ui, FONT_BODY, note) + 1), FONT_BODY,
            ALIGN_RIGHT, ui->theme->muted, note);
    ui_text(ui, row, FONT_BODY, ALIGN_LEFT, ui->theme->text,
            search_seed(search_tab_plan(tab), soup).text);
}

static void show_rarity(Page *page, const Find *find, int64_t soups)
{
    char text[64];
    double each = (double)soups / (double)find->count,
           unit = pow(10, floor(log10(fmax(each, 10))) - 1);
    if (each >= 1.5)
        str_format(text, sizeof text, "1 in %s soups",
                   number_grouped(round(each / unit) * unit).text);
    else
        str_format(text, sizeof text, "%.1f in a soup", 1 / each);
    object_view_row(page, "Found", text, "A soup is a small random start");
}

static bool next_button(Page *page, Rect *row, ButtonLook look)
{
    return button(page->ui, page_next_button(page, row, look.label), look);
}

static void show_buttons(Page *page, const SearchTab *tab, const Find *find, SearchWish *wish)
{
    Rect row = {0};
    if (next_button(page, &row,
                    (ButtonLook){"Open", "In a tab of its own (Enter)", .is_chosen = true}))
        wish->pattern = keeping_text_of_find(tab, find);
    if (next_button(
            page, &row,
            (ButtonLook){"Copy RLE", .tip = "As text that any Life program reads (Ctrl+C)"}))
        keeping_copy(tab, find);
    if (next_button(page, &row,
                    (ButtonLook){"To Library", .tip = "Keep it among your own patterns"}))
        keeping_add_to_library(tab, find);
}

static void show_find(Page *page, const SearchTab *tab, const Find *find, SearchWish *wish)
{
    const Object *object = find->example;
    const char *name = object_names_find(&tab->names, find->apgcode);
    page_title(page, name ? name : words_for_family(object), "");
    object_view_code(page, find->apgcode);
    show_buttons(page, tab, find, wish);
    rect_cut_top(&page->rest, 12);
    show_rarity(page, find, tab->report.totals.soups);
    object_view_measures(page, &tab->measures, object->period, object->dx, object->dy);
    object_view_map(page, &tab->measures, search_tab_plan(tab)->spec.rule);
    page_heading(page, "Soups that made it");
    for (int i = 0; i < find->samples.count; i++)
        find_panel_show_soup(page, tab, find->samples.soups[i], "", wish);
}

static void show_introduction(Page *page)
{
    page_title(page, "What lives here?", "");
    page_paragraph(page, page->ui->theme->muted,
                   "The search plays one soup after another. A soup is a square of 16 × 16 random "
                   "cells. Once it has settled, the objects that it leaves are counted.");
    rect_cut_top(&page->rest, 10);
    page_paragraph(page, page->ui->theme->muted,
                   "A card has an object's name, or else its code, and how many were found. Click "
                   "one to study it. Symmetric soups make other objects, and larger ones.");
}

void find_panel_show(SearchTab *tab, Rect rect, const Palette *palette, SearchWish *wish)
{
    Services *services = tab->services;
    Scroll scroll = scroll_begin(&services->ui, rect_inset(rect, MARGIN, 0), &tab->panel_scroll);
    Page page = {&services->ui, scroll.rest, .palette = palette};
    const Find *find = search_tab_chosen(tab);
    rect_cut_top(&page.rest, MARGIN);
    if (find)
        show_find(&page, tab, find, wish);
    else
        show_introduction(&page);
    rect_cut_top(&page.rest, MARGIN);
    scroll.rest = page.rest;
    scroll_end(&services->ui, &scroll);
    if (page.wish.to_copy)
        services_copy(services, page.wish.to_copy, page.wish.to_copy);
}
