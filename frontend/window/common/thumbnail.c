#include "frontend/window/common/thumbnail.h"

#include <math.h>

#define LARGEST_CELL 9.0F

/* Rows of hexagons are shifted as on the board. A sample that is partly alive is dimmer. */
void thumbnail_draw(const Painter *painter, Rect rect, const Preview *preview, const Color *colors)
{
    Viewport view = preview->view;
    Box box = paint_box_of(painter, rect);
    float slant = preview->rule->traits.lattice == LATTICE_HEXAGONAL ? 0.5F : 0;
    float width = (float)view.width + slant * (float)(view.height - 1), height = (float)view.height;
    float size = MIN((float)(box.right - box.left) / width, (float)(box.bottom - box.top) / height);
    size = MIN(size > 2 ? floorf(size) : size, LARGEST_CELL * painter->scale);
    float left = roundf(((float)(box.left + box.right) - size * width) / 2);
    float top = roundf(((float)(box.top + box.bottom) - size * height) / 2);
    int gap = size >= 4;
    for (int row = 0; painter->pixels && row < view.height; row++)
        for (int column = 0; column < view.width; column++) {
            Sample sample = preview->samples[row * view.width + column];
            float x = left + size * ((float)column + slant * (float)(view.height - 1 - row));
            float y = top + size * (float)row;
            if (sample.state)
                paint_box(painter,
                          (Box){(int)x, (int)y, MAX((int)(x + size) - gap, (int)x + 1),
                                MAX((int)(y + size) - gap, (int)y + 1)},
                          color_mix(colors[0], colors[sample.state],
                                    MIN(110 + sample.share * 3U / 4, 255)));
        }
}
