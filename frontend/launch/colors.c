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

static int first_given(const Rule *rule)
{
    int state = 1;
    while (state < rule->states && !rule->colors[state])
        state++;
    return state;
}

/* Blends the nearest colours that the rule gives, starting from the ground. */
static Color shade(const Rule *rule, int state, Color ground)
{
    int below = state, above = state;
    while (below > 0 && !rule->colors[below])
        below--;
    while (above < rule->states - 1 && !rule->colors[above])
        above++;
    Color low = below ? rule->colors[below] & 0xFFFFFF : ground;
    Color high = rule->colors[above] ? rule->colors[above] & 0xFFFFFF : distinct[0];
    return color_mix(low, high,
                     above > below ? (unsigned)(255 * (state - below) / (above - below)) : 0);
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
        Color color = rule->traits.is_shades ? shade(rule, state, colors[0])
                      : rule->colors[state]  ? rule->colors[state] & 0xFFFFFF
                                             : own_color(state, rule->states);
        /* Colours are mostly chosen for a dark ground. On a light one, the palest are darkened
         * most. */
        bool fades_in = rule->traits.is_shades && state < first_given(rule);
        if (!has_own_ground && !fades_in && color_brightness(colors[0]) > 128)
            color =
                color_mix(color, 0x000000, (unsigned)MAX((int)color_brightness(color) - 125, 0));
        colors[state] = state == 1 && !rule->colors[state] && settings->cell != COLOR_AUTO
                            ? (Color)settings->cell
                            : color;
    }
}
