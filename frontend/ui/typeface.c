#include "frontend/ui/typeface.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Embedded by the build. */
extern const char regular_font[], regular_font_end[], bold_font[], bold_font_end[];

/* A font's GSUB table swaps glyphs by their neighbours: Inter draws 3x3 as 3×3, and -> as an arrow.
 * SDL_ttf cannot turn that off, so the table gets another name in a copy of the file. The file
 * starts with a count of tables at byte 4, and from byte 12 has 16 bytes for each, its name first.
 */
static SystemFont copy_without_substitutions(const char *start, const char *end)
{
    size_t size = (uintptr_t)end - (uintptr_t)start;
    char *file = malloc(size);
    if (!file)
        return (SystemFont){0};
    memcpy(file, start, size);
    size_t tables = (size_t)(uint8_t)file[4] << 8 | (uint8_t)file[5];
    for (size_t at = 12; at < 12 + 16 * tables && at + 16 <= size; at += 16)
        if (memcmp(file + at, "GSUB", 4) == 0)
            file[at + 3] = 'X';
    return (SystemFont){{file, size}, 0};
}

static bool open_styles(Typeface *typeface, float scale)
{
    static const struct {
        float size;
        bool is_bold;
    } styles[FONT_COUNT] = {
        [FONT_BODY] = {13, false}, [FONT_BOLD] = {13, true},  [FONT_SMALL] = {12, false},
        [FONT_TINY] = {10, false}, [FONT_TITLE] = {16, true}, [FONT_FIGURE] = {24, true}};
    for (Font font = 0; font < FONT_COUNT; font++) {
        SystemFont from =
            styles[font].is_bold && typeface->bold.file.data ? typeface->bold : typeface->regular;
        SDL_RWops *bytes = SDL_RWFromConstMem(from.file.data, (int)from.file.size);
        typeface->styles[font] =
            TTF_OpenFontIndexRW(bytes, true, (int)lroundf(styles[font].size * scale), from.index);
        if (!typeface->styles[font])
            return false;
        TTF_SetFontHinting(typeface->styles[font], TTF_HINTING_LIGHT_SUBPIXEL);
    }
    return true;
}

bool typeface_open_embedded(Typeface *typeface, float scale)
{
    *typeface = (Typeface){.regular = copy_without_substitutions(regular_font, regular_font_end),
                           .bold = copy_without_substitutions(bold_font, bold_font_end)};
    return open_styles(typeface, scale);
}

bool typeface_open(Typeface *typeface, SystemFont font, float scale)
{
    *typeface = (Typeface){.regular = font};
    return open_styles(typeface, scale);
}

void typeface_close(Typeface *typeface)
{
    for (Font font = 0; font < FONT_COUNT; font++)
        TTF_CloseFont(typeface->styles[font]);
    free(typeface->regular.file.data);
    free(typeface->bold.file.data);
}
