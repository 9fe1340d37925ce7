/* Text, rendered at the size in pixels that it is shown at. What the embedded typeface lacks comes
 * from the system's fonts, once they have been added. */
#pragma once

#include "frontend/ui/paint.h"
#include "frontend/ui/typeface.h"

typedef struct Fonts Fonts;

Fonts *fonts_open(float scale, Error *error);
void fonts_close(Fonts *fonts);

/* A character that no typeface had, and for which fonts_add has not been called; or 0. */
uint32_t fonts_missing(const Fonts *fonts);

/* Takes over the font that was found for a character, even if that is none. */
void fonts_add(Fonts *fonts, uint32_t character, SystemFont font);

/* In points. */
float fonts_width(Fonts *fonts, Font font, const char *text);

/* `at` is the left end of the text, half way up its capitals. */
void fonts_draw(Fonts *fonts, const Painter *painter, Font font, const char *text, Point at,
                Color color);
