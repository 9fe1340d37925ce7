#include "frontend/window/board/hexagon.h"

#include "core/base/basics.h"

#include <math.h>

/* A pixel's cover follows from how far its centre is inside the nearest side. With the rows p
 * apart, the points are 2p/3 from the middle, and the sloping sides end p/3 from it. */
bool hexagon_make(Hexagon *hexagon, const Camera *camera, int gap)
{
    if (!camera->is_hexagonal || camera->cell_size < SMALLEST_HEXAGON)
        return false;
    int pitch = (int)camera_row_zoom(camera);
    hexagon->width = camera->cell_size;
    hexagon->overhang = pitch / 6 + 1;
    hexagon->height = pitch + 2 * hexagon->overhang;

    float half = (float)hexagon->width / 2, third = (float)pitch / 3, slope = third / half;
    float margin =
        gap ? 0.5F - (float)gap / 2 : 1; /* without a gap they overlap, to show no seam */
    for (int row = 0; row < hexagon->height; row++)
        for (int column = 0; column < hexagon->width; column++) {
            float x = fabsf((float)column + 0.5F - half - (float)gap / 2);
            float y = fabsf((float)row + 0.5F - (float)hexagon->height / 2);
            float upright = column < gap ? 0 : 1;
            float cover = MIN((2 * third - slope * x - y) / hypotf(1, slope) + margin, upright);
            hexagon->mask[row * hexagon->width + column] = (uint32_t)(255 * MAX(cover, 0)) << 24;
        }
    return true;
}

void hexagon_draw(const Hexagon *hexagon, const Painter *painter, int left, int top, Color color)
{
    top -= hexagon->overhang;
    paint_mask(painter, (Box){left, top, left + hexagon->width, top + hexagon->height},
               hexagon->mask, hexagon->width, color);
}
