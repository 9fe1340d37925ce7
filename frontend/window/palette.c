#include "palette.h"

#include "basics.h"

/* After Okabe and Ito's set, which colour-blind people can tell apart. */
static const Color distinct[] = {0x56B4E9, 0xE69F00, 0x2FBF8F, 0xE07BB5,
                                 0xF0E442, 0xD55E00, 0x8F8CF5, 0xB8BEC9};

static Color or_else(int64_t setting, Color usual)
{
    return setting == COLOR_AUTO ? usual : (Color)setting;
}

/* Many states get a gradient that runs through the distinct colours. */
static Color own_color(int state, int states)
{
    if (states - 1 <= LENGTH(distinct))
        return distinct[(state - 1) % LENGTH(distinct)];
    int position = (state - 1) * (LENGTH(distinct) - 1) * 256 / (states - 1);
    return color_mix(distinct[position / 256], distinct[position / 256 + 1],
                     (unsigned)position % 256);
}

void palette_make(Palette *palette, const Theme *theme, const Settings *settings, const Rule *rule)
{
    Color board = rule && rule->colors[0] ? rule->colors[0] & 0xFFFFFF : theme->board;
    *palette = (Palette){.board = or_else(settings->background, board)};
    palette->grid_line = or_else(settings->grid_lines, color_mix(palette->board, theme->muted, 17));
    palette->grid_mark = color_mix(palette->grid_line, theme->muted, 18);
    for (int state = 1; rule && state < rule->states; state++) {
        Color usual = own_color(state, rule->states);
        palette->states[state] = rule->colors[state] ? rule->colors[state] & 0xFFFFFF
                                 : state == 1        ? or_else(settings->cell, usual)
                                                     : usual;
    }
}
