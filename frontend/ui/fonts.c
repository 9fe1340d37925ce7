#include "frontend/ui/fonts.h"

#include "core/base/basics.h"
#include "core/base/str.h"

#include <SDL_ttf.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Embedded by the build. */
extern const char regular_font[], regular_font_end[], bold_font[], bold_font_end[];

enum { CACHE_SETS = 128, CACHE_WAYS = 4 };

typedef struct {
    uint64_t key;
    int width;
    SDL_Surface *picture; /* made when it is first drawn */
} Rendered;

struct Fonts {
    float scale;
    char *files[2]; /* regular and bold */
    size_t sizes[2];
    TTF_Font *faces[FONT_COUNT];
    int middles[FONT_COUNT];                /* from the top of a line to the middle of a capital */
    Rendered cache[CACHE_SETS][CACHE_WAYS]; /* the last used first */
};

/* A font's GSUB table swaps glyphs by their neighbours: Inter draws 3x3 as 3×3, and -> as an arrow.
 * SDL_ttf cannot turn that off, so the table gets another name in a copy of the file. The file
 * starts with a count of tables at byte 4, and from byte 12 has 16 bytes for each, its name first.
 */
static bool copy_without_substitutions(Fonts *fonts, bool is_bold)
{
    const char *start = is_bold ? bold_font : regular_font;
    size_t size = (uintptr_t)(is_bold ? bold_font_end : regular_font_end) - (uintptr_t)start;
    char *file = fonts->files[is_bold] = SDL_malloc(size);
    if (!file)
        return SDL_OutOfMemory() == 0;
    fonts->sizes[is_bold] = size;
    memcpy(file, start, size);
    size_t tables = (size_t)(uint8_t)file[4] << 8 | (uint8_t)file[5];
    for (size_t at = 12; at < 12 + 16 * tables && at + 16 <= size; at += 16)
        if (memcmp(file + at, "GSUB", 4) == 0)
            file[at + 3] = 'X';
    return true;
}

static bool open_face(Fonts *fonts, Font font)
{
    static const struct {
        float size;
        bool is_bold;
    } styles[FONT_COUNT] = {
        [FONT_BODY] = {13, false}, [FONT_BOLD] = {13, true},  [FONT_SMALL] = {12, false},
        [FONT_TINY] = {10, false}, [FONT_TITLE] = {16, true}, [FONT_FIGURE] = {24, true}};
    bool is_bold = styles[font].is_bold;
    SDL_RWops *bytes = SDL_RWFromConstMem(fonts->files[is_bold], (int)fonts->sizes[is_bold]);
    TTF_Font *face = TTF_OpenFontRW(bytes, true, (int)lroundf(styles[font].size * fonts->scale));
    if (!face)
        return false;
    TTF_SetFontHinting(face, TTF_HINTING_LIGHT_SUBPIXEL);
    int capital = 0;
    TTF_GlyphMetrics(face, 'H', NULL, NULL, NULL, &capital, NULL);
    fonts->faces[font] = face;
    fonts->middles[font] = TTF_FontAscent(face) - capital / 2;
    return true;
}

Fonts *fonts_open(float scale, Error *error)
{
    Fonts *fonts = calloc(1, sizeof *fonts);
    if (!fonts) {
        error_set_memory(error);
        return NULL;
    }
    fonts->scale = scale;
    bool is_open = TTF_Init() == 0 && copy_without_substitutions(fonts, false) &&
                   copy_without_substitutions(fonts, true);
    for (Font font = 0; is_open && font < FONT_COUNT; font++)
        is_open = open_face(fonts, font);
    if (is_open)
        return fonts;
    error_set(error, "cannot open the font: %s", TTF_GetError());
    fonts_close(fonts);
    return NULL;
}

void fonts_close(Fonts *fonts)
{
    if (!fonts)
        return;
    for (int i = 0; i < CACHE_SETS * CACHE_WAYS; i++)
        SDL_FreeSurface(fonts->cache[i / CACHE_WAYS][i % CACHE_WAYS].picture);
    for (Font font = 0; font < FONT_COUNT; font++)
        TTF_CloseFont(fonts->faces[font]);
    TTF_Quit();
    SDL_free(fonts->files[0]);
    SDL_free(fonts->files[1]);
    free(fonts);
}

static Rendered *look_up(Fonts *fonts, Font font, const char *text)
{
    uint64_t key = scramble(str_hash(text) + font);
    Rendered *set = fonts->cache[key % CACHE_SETS];
    int way = 0;
    while (way < CACHE_WAYS - 1 && set[way].key != key)
        way++;
    Rendered found = set[way];
    if (found.key != key) {
        SDL_FreeSurface(found.picture);
        found = (Rendered){.key = key};
        TTF_SizeUTF8(fonts->faces[font], text, &found.width, NULL);
    }
    memmove(set + 1, set, (size_t)way * sizeof *set);
    set[0] = found;
    return set;
}

float fonts_width(Fonts *fonts, Font font, const char *text)
{
    return (float)look_up(fonts, font, text)->width / fonts->scale;
}

void fonts_draw(Fonts *fonts, const Painter *painter, Font font, const char *text, Point at,
                Color color)
{
    if (!painter->pixels)
        return;
    Rendered *rendered = look_up(fonts, font, text);
    if (!rendered->picture)
        rendered->picture =
            TTF_RenderUTF8_Blended(fonts->faces[font], text, (SDL_Color){255, 255, 255, 255});
    const SDL_Surface *picture = rendered->picture;
    if (!picture) /* as for an empty string */
        return;
    int x = (int)lroundf(at.x * fonts->scale),
        y = (int)lroundf(at.y * fonts->scale) - fonts->middles[font];
    paint_mask(painter, (Box){x, y, x + picture->w, y + picture->h}, picture->pixels,
               picture->pitch / 4, color);
}
