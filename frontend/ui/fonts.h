/* Text, from the embedded typeface, rendered at the size in pixels that it is shown at. */
#pragma once

#include "core/base/error.h"
#include "frontend/ui/paint.h"

typedef enum {
    FONT_BODY,
    FONT_BOLD,
    FONT_SMALL,
    FONT_TINY,
    FONT_TITLE,
    FONT_FIGURE,
    FONT_COUNT
} Font;

typedef struct Fonts Fonts;

Fonts *fonts_open(float scale, Error *error);
void fonts_close(Fonts *fonts);

/* In points. */
float fonts_width(Fonts *fonts, Font font, const char *text);

/* `at` is the left end of the text, half way up its capitals. */
void fonts_draw(Fonts *fonts, const Painter *painter, Font font, const char *text, Point at,
                Color color);
