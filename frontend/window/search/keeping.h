/* Ways to take a search's finds elsewhere. Each says so if it fails. */
#pragma once

#include "frontend/window/search/search_tab.h"

/* As RLE for the caller to free, or NULL. */
char *keeping_text_of_find(const SearchTab *tab, const Find *find);
char *keeping_text_of_soup(const SearchTab *tab, int64_t soup);

void keeping_copy(const SearchTab *tab, const Find *find);
void keeping_add_to_library(const SearchTab *tab, const Find *find);

/* Asks for a file. */
void keeping_export(SearchTab *tab);
