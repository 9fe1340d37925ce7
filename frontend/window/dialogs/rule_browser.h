/* Rule > Browse: every rule on offer, as a moving picture. */
#pragma once

#include "frontend/window/common/services.h"

typedef enum { PLAY_OWN_BOARD, PLAY_MY_CELLS, EDIT_A_COPY } RuleUse;

/* `pattern` is the file that the rule starts from, or "" for a soup. */
typedef void UseRule(void *client, const CatalogEntry *entry, const char *pattern, RuleUse use);

void rule_browser_open(Services *services, const char *in_play, UseRule *use, void *client);
