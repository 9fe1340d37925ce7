/* The body of a search tab: a card for each kind of object, or the soups that lasted longest. */
#pragma once

#include "frontend/window/common/palette.h"
#include "frontend/window/search/search_tab.h"
#include "frontend/window/search/search_wish.h"

void find_cards_show(SearchTab *tab, Rect rect, const Palette *palette, SearchWish *wish);
