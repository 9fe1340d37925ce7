/* The top of a search tab: its controls and figures, and a notice where one is due. */
#pragma once

#include "frontend/window/search/search_tab.h"
#include "frontend/window/search/search_wish.h"

#define SEARCH_BAR_HEIGHT 48.0F

void search_bar_show(SearchTab *tab, Rect rect, SearchWish *wish);

/* Takes its room off the top, if there is anything to say. */
void search_bar_show_notice(SearchTab *tab, Rect *rest);

/* "48,200 soups · 9,800 a second · 71 kinds of object" */
void search_bar_figures(const SearchTab *tab, char *text, size_t size);
