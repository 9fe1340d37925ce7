/* The colours of the window. */
#pragma once

#include "frontend/ui/paint.h"

typedef struct {
    Color backdrop, panel, popup, border, well;
    Color control, hovered, pressed, chosen;
    Color text, muted, disabled;
    Color accent, on_accent, success, warning, danger;

    unsigned shadow; /* how dark, out of 255 */
} Theme;

extern const Theme dark_theme, light_theme;
