/* A soup search as the contents of a tab. */
#pragma once

#include "core/pattern/object_names.h"
#include "core/search/search.h"
#include "frontend/ui/inline_field.h"
#include "frontend/window/common/services.h"

typedef enum { SHOW_ALL, SHOW_SHIPS, SHOW_OSCILLATORS, SHOW_STILL_LIFES, SHOW_SOUPS } FindFilter;

typedef struct {
    Services *services;
    Search *search;
    SearchPlan wanted; /* for the next start. Its rule is borrowed from the tab */
    ObjectNames names;

    /* As of a moment ago. */
    Report report;
    bool is_running;
    double rate;   /* soups a second */
    Error trouble; /* what has stopped it, or "" */

    int filter;
    const char *chosen; /* a find's own apgcode, or NULL */
    Measures measures;  /* of that */
    float card_scroll, panel_scroll;
    InlineEditor root;

    /* Private. */
    double started_at, reported_at;
    int64_t started_from;
} SearchTab;

/* It starts at once. NULL after a message. */
SearchTab *search_tab_new(Services *services, Rule *rule);
void search_tab_free(SearchTab *tab);

static inline const SearchPlan *search_tab_plan(const SearchTab *tab)
{
    return search_plan(tab->search);
}

void search_tab_start_or_stop(SearchTab *tab);

bool search_tab_is_rule_rebuilt(const SearchTab *tab);

/* Why the search is not the one that is wanted, or NULL. */
const char *search_tab_difference(const SearchTab *tab);

/* Drops the finds, unless the one that is wanted cannot be made. */
void search_tab_start_again(SearchTab *tab);

/* Due for each picture. It asks for the next while it runs. */
void search_tab_update(SearchTab *tab);

/* Whether closing it would lose anything. */
bool search_tab_has_finds(SearchTab *tab);

/* NULL if there is none. */
const Find *search_tab_chosen(const SearchTab *tab);
void search_tab_choose(SearchTab *tab, const Find *find);
