/* Giving a tab's board another rule. */
#pragma once

#include "frontend/window/tab/tab.h"

/* Without a board, it makes one. If the rule needs another grid, it offers one. */
void rule_choice_play(Tab *tab, const char *name);

/* The same, unless that is the rule in play, which then keeps its values and its seed. */
void rule_choice_pick(Tab *tab, const CatalogEntry *entry);

/* For a copy of the rule in play, which gets them too. */
void rule_choice_play_copy(Tab *tab, const char *name);

/* Asks for a name or a notation first. */
void rule_choice_ask(Tab *tab);

/* The same rule with the ending "History" or "Super", or with "" without either. */
bool rule_choice_can_convert(const Tab *tab, const char *ending);
void rule_choice_convert(Tab *tab, const char *ending);
