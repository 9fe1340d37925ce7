#include "frontend/window/search/find_cards.h"

#include "core/base/str.h"
#include "frontend/window/search/find_panel.h"
#include "frontend/window/search/keeping.h"

#include <math.h>

#define CARD_WIDTH 200.0F
#define CARD_HEIGHT 184.0F
#define SMALL_CARD 0.75F /* of that size, where two would not fit side by side */
#define GAP 12.0F
#define LIST_WIDTH 520.0F

static bool passes(const SearchTab *tab, const Find *find)
{
    FindFilter kind = object_moves(find->example)      ? SHOW_SHIPS
                      : object_is_still(find->example) ? SHOW_STILL_LIFES
                                                       : SHOW_OSCILLATORS;
    return tab->filter == SHOW_ALL || tab->filter == (int)kind;
}

static void draw_words(const SearchTab *tab, const Find *find, Rect rect)
{
    const Ui *ui = &tab->services->ui;
    const char *name = object_names_find(&tab->names, find->apgcode);
    NumberText count =
        find->count < 1000000 ? number_grouped(find->count) : number_short(find->count);
    ui_text(ui, rect_cut_top(&rect, 21), FONT_BOLD, ALIGN_LEFT, ui->theme->text,
            name ? name : find->apgcode);
    ui_text(ui, rect_cut_right(&rect, ui_text_width(ui, FONT_SMALL, count.text) + 6), FONT_SMALL,
            ALIGN_RIGHT, ui->theme->text, count.text);
    ui_text(ui, rect, FONT_SMALL, ALIGN_LEFT, ui->theme->muted,
            words_for_object(find->example).text);
}

/* The second press of a double click means the card that the first one chose, which may have moved.
 */
static void show_card(SearchTab *tab, const Find *find, Rect rect, const Palette *palette,
                      SearchWish *wish)
{
    Ui *ui = &tab->services->ui;
    bool is_second = ui->input.clicks == 2 && search_tab_chosen(tab);
    Touch touch = ui_touch(ui, "card", rect);
    if (touch.was_pressed && is_second)
        wish->pattern = keeping_text_of_find(tab, search_tab_chosen(tab));
    else if (touch.was_pressed)
        search_tab_choose(tab, find);
    if (!ui->painter.pixels)
        return;
    const Theme *theme = ui->theme;
    paint_round(&ui->painter, rect, 8, theme->panel);
    paint_outline(&ui->painter, rect, 8, 1,
                  find->apgcode == tab->chosen ? theme->accent
                  : touch.is_hovered           ? theme->muted
                                               : theme->border);
    rect = rect_inset(rect, 13, 12);
    draw_words(tab, find, rect_cut_bottom(&rect, 42));
    object_view_draw(ui, rect_inset(rect, 0, 6), find->example, search_tab_plan(tab)->spec.rule,
                     palette, 14, true);
}

static void show_emptiness(const SearchTab *tab, Rect rect)
{
    const Ui *ui = &tab->services->ui;
    ui_text(ui, (Rect){rect.x, rect.y + 60, rect.w, 24}, FONT_BODY, ALIGN_CENTER, ui->theme->muted,
            tab->is_running ? "None yet. They will appear as they are found."
                            : "None has been found.");
}

static void show_cards(SearchTab *tab, Scroll *scroll, const Palette *palette, SearchWish *wish)
{
    Rect rest = scroll->rest, view = scroll->view;
    float size = rest.w < 2 * CARD_WIDTH + GAP ? SMALL_CARD : 1, height = size * CARD_HEIGHT;
    int columns = MAX((int)((rest.w + GAP) / (size * CARD_WIDTH + GAP)), 1), shown = 0;
    float step = floorf((rest.w + GAP) / (float)columns);
    for (const Find *find = tab->report.finds; find < tab->report.finds + tab->report.count;
         find++) {
        if (!passes(tab, find))
            continue;
        if (shown % columns == 0)
            rest = rect_cut_top(&scroll->rest, height + GAP);
        Rect card = {rest.x + step * (float)(shown++ % columns), rest.y, step - GAP, height};
        if (card.y < view.y + view.h && card.y + card.h > view.y)
            show_card(tab, find, card, palette, wish);
    }
    if (!shown)
        show_emptiness(tab, view);
}

static void show_soups(const SearchTab *tab, Scroll *scroll, SearchWish *wish)
{
    const Totals *totals = &tab->report.totals;
    Page page = {&tab->services->ui, .rest = scroll->rest};
    char text[128];
    page.rest.w = MIN(page.rest.w, LIST_WIDTH);
    paint_round(&page.ui->painter,
                (Rect){page.rest.x, scroll->view.y, page.rest.w, scroll->view.h + 8}, 8,
                page.ui->theme->panel);
    page.rest = rect_inset(page.rest, GAP, GAP);
    if (totals->longest_count)
        page_title(&page, "The soups that lasted longest", "");
    for (int i = 0; i < totals->longest_count; i++) {
        str_format(text, sizeof text, "%s rounds",
                   number_grouped(totals->longest[i].generation).text);
        find_panel_show_soup(&page, tab, totals->longest[i].soup, text, wish);
    }
    if (totals->unsettled) {
        str_format(text, sizeof text, "%s did not settle", number_grouped(totals->unsettled).text);
        rect_cut_top(&page.rest, totals->longest_count ? 20 : 0);
        page_title(&page, text, totals->unsettled > HAUL_SAMPLES ? "the first ten" : "");
        page_paragraph(&page, page.ui->theme->muted,
                       "One that grows for ever may hold a gun or a puffer.");
        rect_cut_top(&page.rest, 6);
    }
    for (int i = 0; i < totals->first_unsettled.count; i++)
        find_panel_show_soup(&page, tab, totals->first_unsettled.soups[i], "", wish);
    if (!totals->soups)
        show_emptiness(tab, scroll->view);
    rect_cut_top(&scroll->rest, page.rest.y - scroll->rest.y + GAP);
}

void find_cards_show(SearchTab *tab, Rect rect, const Palette *palette, SearchWish *wish)
{
    static const char *const filters[] = {"All", "Spaceships", "Oscillators", "Still lifes",
                                          "Long-lived"};
    static const char *const short_filters[] = {"All", "Ships", "Osc.", "Still", "Long"};
    Ui *ui = &tab->services->ui;
    rect = rect_inset(rect, 20, 0);
    Rect head = rect_inset(rect_cut_top(&rect, 63), 0, 15.5F);
    Rect choices = rect_cut_left(&head, MIN(head.w, LIST_WIDTH));
    paint_outline(&ui->painter, rect_inset(choices, -1, -1), 7, 1, ui->theme->border);
    if (segments(ui, choices, rect.w < 460 ? short_filters : filters, LENGTH(filters),
                 &tab->filter))
        tab->card_scroll = 0;
    if (head.w > 90 && tab->filter != SHOW_SOUPS)
        ui_text(ui, head, FONT_BODY, ALIGN_RIGHT, ui->theme->muted, "Rarest first");
    Scroll scroll = scroll_begin(ui, rect, &tab->card_scroll);
    if (tab->filter == SHOW_SOUPS)
        show_soups(tab, &scroll, wish);
    else
        show_cards(tab, &scroll, palette, wish);
    scroll_end(ui, &scroll);
}
