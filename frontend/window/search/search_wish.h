/* What the player has asked for in a search tab, that the tab cannot do by itself. */
#pragma once

#include <stdbool.h>

/* Zeroed, it is nothing. */
typedef struct {
    const char *command; /* by name */
    char *pattern;       /* to open in a tab, and to free */
    bool plays;          /* that */
} SearchWish;
