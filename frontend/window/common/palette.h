/* The colours that the board is drawn in. */
#pragma once

#include "frontend/launch/colors.h"
#include "frontend/ui/theme.h"

typedef struct {
    Color board, grid_line, grid_mark; /* the mark is every tenth line */
    Color floating, overlap; /* a pattern that is not yet placed; and where it meets life */
    Color states[MAX_STATES];
    Color ages[256]; /* by raster_age */
} Palette;

void palette_make(Palette *palette, const Theme *theme, const Settings *settings, const Rule *rule);
