#include "frontend/ui/fonts.h"

#include "core/base/basics.h"
#include "core/base/str.h"
#include "core/base/utf8.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { CACHE_SETS = 128, CACHE_WAYS = 4, MAX_TYPEFACES = 12, MAX_SOUGHT = 128 };

typedef struct {
    uint64_t key;
    int width;
    SDL_Surface *picture; /* made when it is first drawn */
} Rendered;

struct Fonts {
    float scale;
    Typeface typefaces[MAX_TYPEFACES]; /* the embedded one first */
    int count;
    int baselines[FONT_COUNT]; /* below the middle of a capital */

    uint32_t missing, sought[MAX_SOUGHT];
    int sought_count;

    Rendered cache[CACHE_SETS][CACHE_WAYS]; /* the last used first */
};

Fonts *fonts_open(float scale, Error *error)
{
    Fonts *fonts = calloc(1, sizeof *fonts);
    if (!fonts) {
        error_set_memory(error);
        return NULL;
    }
    fonts->scale = scale;
    fonts->count = 1;
    if (TTF_Init() != 0 || !typeface_open_embedded(fonts->typefaces, scale)) {
        error_set(error, "cannot open the font: %s", TTF_GetError());
        fonts_close(fonts);
        return NULL;
    }
    for (Font font = 0; font < FONT_COUNT; font++) {
        int capital = 0;
        TTF_GlyphMetrics(fonts->typefaces->styles[font], 'H', NULL, NULL, NULL, &capital, NULL);
        fonts->baselines[font] = capital / 2;
    }
    return fonts;
}

void fonts_close(Fonts *fonts)
{
    if (!fonts)
        return;
    for (int i = 0; i < CACHE_SETS * CACHE_WAYS; i++)
        SDL_FreeSurface(fonts->cache[i / CACHE_WAYS][i % CACHE_WAYS].picture);
    for (int i = 0; i < fonts->count; i++)
        typeface_close(&fonts->typefaces[i]);
    TTF_Quit();
    free(fonts);
}

uint32_t fonts_missing(const Fonts *fonts)
{
    return fonts->sought_count < MAX_SOUGHT && fonts->count < MAX_TYPEFACES ? fonts->missing : 0;
}

void fonts_add(Fonts *fonts, uint32_t character, SystemFont font)
{
    fonts->missing = 0;
    if (fonts->sought_count < MAX_SOUGHT)
        fonts->sought[fonts->sought_count++] = character;
    if (fonts->count == MAX_TYPEFACES)
        free(font.file.data);
    else if (!typeface_open(&fonts->typefaces[fonts->count++], font, fonts->scale))
        typeface_close(&fonts->typefaces[--fonts->count]);
}

/* The first that has the character, or else the embedded one, which draws a box. */
static int typeface_for(Fonts *fonts, uint32_t character)
{
    if (character < 0xA0)
        return 0;
    for (int i = 0; i < fonts->count; i++)
        if (TTF_GlyphIsProvided32(fonts->typefaces[i].styles[FONT_BODY], character))
            return i;
    int same = 0;
    while (same < fonts->sought_count && fonts->sought[same] != character)
        same++;
    if (same == fonts->sought_count)
        fonts->missing = character;
    return 0;
}

/* A stretch of text in one typeface. */
typedef struct {
    char text[4096];
    int typeface;
    TTF_Font *style;
} Run;

/* Some scripts go from right to left, or join their letters, and SDL_ttf has to be told. Those of
 * South Asia have 128 characters each. */
static void set_script(TTF_Font *style, uint32_t character)
{
    static const char *const south_asian[] = {"Deva", "Beng", "Guru", "Gujr", "Orya", "Taml",
                                              "Telu", "Knda", "Mlym", "Sinh", "Thai", "Laoo"};
    uint32_t block = (character - 0x900) / 128;
    bool is_leftward = character >= 0x590 && character < 0x700;
    TTF_SetFontDirection(style, is_leftward ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    TTF_SetFontScriptName(style, is_leftward                   ? character < 0x600 ? "Hebr" : "Arab"
                                 : block < LENGTH(south_asian) ? south_asian[block]
                                                               : "Zzzz");
}

/* A space between two words of a run belongs to it, so that they keep their order. */
static void take_run(Fonts *fonts, Font font, const char **text, Run *run)
{
    const char *end = *text;
    uint32_t first = utf8_next(&end);
    run->typeface = typeface_for(fonts, first);
    for (const char *next = end; *next; end = next) {
        next += next[0] == ' ' && next[1];
        if (typeface_for(fonts, utf8_next(&next)) != run->typeface)
            break;
    }
    run->style = fonts->typefaces[run->typeface].styles[font];
    if (run->typeface)
        set_script(run->style, first);
    size_t length = MIN((size_t)(end - *text), sizeof run->text - 1);
    memcpy(run->text, *text, length);
    run->text[length] = '\0';
    *text = end;
}

static Rendered *look_up(Fonts *fonts, Font font, const Run *run)
{
    uint64_t key = scramble(str_hash(run->text) + font + FONT_COUNT * (uint64_t)run->typeface);
    Rendered *set = fonts->cache[key % CACHE_SETS];
    int way = 0;
    while (way < CACHE_WAYS - 1 && set[way].key != key)
        way++;
    Rendered found = set[way];
    if (found.key != key) {
        SDL_FreeSurface(found.picture);
        found = (Rendered){.key = key};
        TTF_SizeUTF8(run->style, run->text, &found.width, NULL);
    }
    memmove(set + 1, set, (size_t)way * sizeof *set);
    set[0] = found;
    return set;
}

float fonts_width(Fonts *fonts, Font font, const char *text)
{
    int width = 0;
    for (Run run; *text; width += look_up(fonts, font, &run)->width)
        take_run(fonts, font, &text, &run);
    return (float)width / fonts->scale;
}

void fonts_draw(Fonts *fonts, const Painter *painter, Font font, const char *text, Point at,
                Color color)
{
    int x = (int)lroundf(at.x * fonts->scale),
        baseline = (int)lroundf(at.y * fonts->scale) + fonts->baselines[font];
    for (Run run; painter->pixels && *text;) {
        take_run(fonts, font, &text, &run);
        Rendered *rendered = look_up(fonts, font, &run);
        if (!rendered->picture)
            rendered->picture =
                TTF_RenderUTF8_Blended(run.style, run.text, (SDL_Color){255, 255, 255, 255});
        const SDL_Surface *picture = rendered->picture; /* none if it has no width */
        int y = baseline - TTF_FontAscent(run.style);
        if (picture)
            paint_mask(painter, (Box){x, y, x + picture->w, y + picture->h}, picture->pixels,
                       picture->pitch / 4, color);
        x += rendered->width;
    }
}
