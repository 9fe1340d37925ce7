#include "frontend/launch/colors.h"

#include "core/base/basics.h"

/* After Okabe and Ito's set, which colour-blind people can tell apart. */
static const Color distinct[] = {0x56B4E9, 0xE69F00, 0x2FBF8F, 0xE07BB5,
                                 0xF0E442, 0xD55E00, 0x8F8CF5, 0xB8BEC9};

/* Many states get a gradient that runs through the distinct colours. */
static Color own_color(int state, int states)
{
    if (states - 1 <= LENGTH(distinct))
        return distinct[(state - 1) % LENGTH(distinct)];
    return color_along(distinct, LENGTH(distinct), (unsigned)((state - 1) * 256 / (states - 1)));
}

void colors_of_board(const Settings *settings, const Rule *rule, Color colors[MAX_STATES])
{
    memset(colors, 0, MAX_STATES * sizeof *colors);
    bool has_own_ground = rule && rule->colors[0] && settings->background == COLOR_AUTO;
    colors[0] = settings->theme == THEME_LIGHT ? 0xFFFFFF : 0x12161C;
    colors[0] = has_own_ground                       ? rule->colors[0] & 0xFFFFFF
                : settings->background == COLOR_AUTO ? colors[0]
                                                     : (Color)settings->background;
    for (int state = 1; rule && state < rule->states; state++) {
        Color color =
            rule->colors[state] ? rule->colors[state] & 0xFFFFFF : own_color(state, rule->states);
        /* Colours are mostly chosen for a dark ground. On a light one, the palest are darkened
         * most. */
        if (!has_own_ground && color_brightness(colors[0]) > 128)
            color =
                color_mix(color, 0x000000, (unsigned)MAX((int)color_brightness(color) - 125, 0));
        colors[state] = state == 1 && !rule->colors[state] && settings->cell != COLOR_AUTO
                            ? (Color)settings->cell
                            : color;
    }
}
