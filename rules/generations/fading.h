/* The colours of cells that fade. The Larger than Life module uses them too. */
#pragma once

#include <stdint.h>

/* Fills in the states from 1 up: from a flame through red to a dull violet. */
static inline void fading_colors(uint32_t *colors, uint32_t states)
{
    static const uint32_t stops[] = {0xF2B632, 0xD9483B, 0x5B4BA8, 0x5B4BA8};
    for (uint32_t state = 1; state < states; state++) {
        uint32_t position = states > 2 ? 512 * (state - 1) / (states - 2) : 0;
        uint32_t from = stops[position / 256], to = stops[position / 256 + 1],
                 share = position % 256;
        colors[state] = 0;
        for (int shift = 0; shift < 24; shift += 8)
            colors[state] |=
                ((from >> shift & 255) * (256 - share) + (to >> shift & 255) * share) / 256
                << shift;
    }
}
