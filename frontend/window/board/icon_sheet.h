/* A rule's icons, scaled to the size of a cell. Start from zeroes. */
#pragma once

#include "core/pattern/icons.h"
#include "frontend/ui/paint.h"

enum { SMALLEST_ICON = 7 }; /* in pixels */

typedef struct {
    Icons icons;

    /* Private. Each icon is scaled when it is first drawn, and has its opacity in the top byte. */
    int side;
    uint32_t *scaled[MAX_STATES];
} IconSheet;

/* Leaves it empty. */
void icon_sheet_free(IconSheet *sheet);

/* Into a square box. A grey icon takes the colour. False if there is no icon to draw. */
bool icon_sheet_draw(IconSheet *sheet, const Painter *painter, Box box, uint8_t state, Color color);
