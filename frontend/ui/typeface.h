/* A typeface, opened in each of the styles that the window uses. */
#pragma once

#include "frontend/desktop/system_font.h"

#include <SDL_ttf.h>

typedef enum {
    FONT_BODY,
    FONT_BOLD,
    FONT_SMALL,
    FONT_TINY,
    FONT_TITLE,
    FONT_FIGURE,
    FONT_COUNT
} Font;

typedef struct {
    TTF_Font *styles[FONT_COUNT];
    SystemFont regular, bold; /* the second may have no data */
} Typeface;

/* typeface_close follows even a failure. The second takes over its font. */
bool typeface_open_embedded(Typeface *typeface, float scale);
bool typeface_open(Typeface *typeface, SystemFont font, float scale);

void typeface_close(Typeface *typeface);
