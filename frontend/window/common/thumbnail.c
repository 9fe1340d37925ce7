#include "frontend/window/common/thumbnail.h"

#include <math.h>

void thumbnail_draw(const Painter *painter, Rect rect, const Preview *preview, const Color *colors)
{
    Viewport view = preview->view;
    Box box = paint_box_of(painter, rect);
    float size = MIN((float)(box.right - box.left) / (float)MAX(view.width, view.height),
                     9 * painter->scale);
    size = size > 1 ? floorf(size) : size;
    int left = (box.left + box.right - (int)(size * (float)view.width)) / 2,
        top = (box.top + box.bottom - (int)(size * (float)view.height)) / 2;
    int side = MAX((int)size - (size >= 4), 1);
    for (int row = 0; row < view.height; row++)
        for (int column = 0; column < view.width; column++) {
            int x = left + (int)((float)column * size), y = top + (int)((float)row * size);
            uint8_t state = preview->samples[row * view.width + column].state;
            if (state)
                paint_box(painter, (Box){x, y, x + side, y + side}, colors[state]);
        }
}
