/* The colours of the board: life.ini's where it has any, then the rule's, then our own. */
#pragma once

#include "rule.h"
#include "settings.h"
#include "theme.h"

typedef struct {
    Color board, grid_line, grid_mark; /* the mark is every tenth line */
    Color states[MAX_STATES];
} Palette;

void palette_make(Palette *palette, const Theme *theme, const Settings *settings, const Rule *rule);
