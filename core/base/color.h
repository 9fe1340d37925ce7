/* Colours as numbers. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint32_t Color; /* 0xRRGGBB */

/* `amount` of `over`, out of 255. */
static inline Color color_mix(Color under, Color over, unsigned amount)
{
    amount += amount >> 7;
    uint32_t outer = (over & 0xFF00FF) * amount + (under & 0xFF00FF) * (256 - amount);
    uint32_t green = (over & 0xFF00) * amount + (under & 0xFF00) * (256 - amount);
    return (outer >> 8 & 0xFF00FF) | (green >> 8 & 0xFF00);
}

/* From 0 to 255. */
static inline unsigned color_brightness(Color color)
{
    return (2 * (color >> 16 & 255) + 5 * (color >> 8 & 255) + (color & 255)) / 8;
}

/* Along `count` evenly spaced stops, at a position from 0 to 255. */
static inline Color color_along(const Color *stops, unsigned count, unsigned position)
{
    position *= count - 1;
    return color_mix(stops[position / 256], stops[position / 256 + 1], position % 256);
}

/* The colour, made as much lighter or darker as it takes for a thin line to show on a ground. */
static inline Color color_legible(Color color, Color ground)
{
    enum { CONTRAST = 90 };
    int own = (int)color_brightness(color), under = (int)color_brightness(ground);
    int wanted = under > 128 ? under - CONTRAST : under + CONTRAST;
    if (under > 128)
        return own > wanted ? color_mix(color, 0, (unsigned)(255 * (own - wanted) / own)) : color;
    return own < wanted ? color_mix(color, 0xFFFFFF, (unsigned)(255 * (wanted - own) / (255 - own)))
                        : color;
}
