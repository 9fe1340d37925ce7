#include "frontend/window/common/palette.h"

#include "core/base/basics.h"

void palette_make(Palette *palette, const Theme *theme, const Settings *settings, const Rule *rule)
{
    /* From warm to cold, and steadily darker, so that the order shows without colour vision too. */
    static const Color on_dark[] = {0xFFF3A0, 0xF5A742, 0xE0607E, 0x9B5FD0, 0x4A66D8, 0x3B58B0};
    static const Color on_light[] = {0xF0B400, 0xE8791E, 0xCF3F6B, 0x8239B5, 0x3343A8, 0x1B2559};
    colors_of_board(settings, rule, palette->states);
    palette->board = palette->states[0];
    bool is_light = color_brightness(palette->board) > 128;
    palette->grid_line = settings->grid_lines == COLOR_AUTO
                             ? color_mix(palette->board, theme->muted, is_light ? 44 : 34)
                             : (Color)settings->grid_lines;
    palette->grid_mark = color_mix(palette->grid_line, theme->muted, is_light ? 30 : 20);
    palette->floating = is_light ? 0xE08A00 : 0xFFC14D;
    palette->overlap = is_light ? 0xC4107A : 0xFF3D71;
    for (unsigned age = 0; age < LENGTH(palette->ages); age++)
        palette->ages[age] = color_along(is_light ? on_light : on_dark, LENGTH(on_dark), age);
}
