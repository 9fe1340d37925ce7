/* The side of a search tab: the find that is chosen, and the soups that made it. */
#pragma once

#include "frontend/window/panels/object_view.h"
#include "frontend/window/search/search_tab.h"
#include "frontend/window/search/search_wish.h"

void find_panel_show(SearchTab *tab, Rect rect, const Palette *palette, SearchWish *wish);

/* A row with its seed, a note, and a button that plays it. */
void find_panel_show_soup(Page *page, const SearchTab *tab, int64_t soup, const char *note,
                          SearchWish *wish);
