#include "frontend/window/board/icon_sheet.h"

#include <stdlib.h>

enum { SAMPLES = 4 }; /* each way, for one pixel */

static void drop_scaled(IconSheet *sheet)
{
    for (int i = 0; i < MAX_STATES; i++) {
        free(sheet->scaled[i]);
        sheet->scaled[i] = NULL;
    }
}

void icon_sheet_free(IconSheet *sheet)
{
    drop_scaled(sheet);
    icons_free(&sheet->icons);
}

/* The mean of the samples that are not black, and as its opacity their share. */
static uint32_t scale_pixel(const IconStrip *strip, const Color *icon, int x, int y, int side)
{
    uint32_t red = 0, green = 0, blue = 0, count = 0;
    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        int column = (2 * (x * SAMPLES + i % SAMPLES) + 1) * strip->side / (2 * SAMPLES * side);
        int row = (2 * (y * SAMPLES + i / SAMPLES) + 1) * strip->side / (2 * SAMPLES * side);
        Color color = icon[row * strip->side + column];
        red += color >> 16;
        green += color >> 8 & 255;
        blue += color & 255;
        count += color != 0;
    }
    if (strip->is_grey || !count)
        return blue / (SAMPLES * SAMPLES) << 24;
    return count * 255 / (SAMPLES * SAMPLES) << 24 | red / count << 16 | green / count << 8 |
           blue / count;
}

static const uint32_t *scaled_icon(IconSheet *sheet, const IconStrip *strip, int index, int side)
{
    if (side != sheet->side)
        drop_scaled(sheet);
    sheet->side = side;
    if (sheet->scaled[index])
        return sheet->scaled[index];
    const Color *icon = strip->pixels + index * strip->side * strip->side;
    uint32_t *pixels = malloc((size_t)side * (size_t)side * sizeof *pixels);
    for (int i = 0; pixels && i < side * side; i++)
        pixels[i] = scale_pixel(strip, icon, i % side, i / side, side);
    return sheet->scaled[index] = pixels;
}

bool icon_sheet_draw(IconSheet *sheet, const Painter *painter, Box box, uint8_t state, Color color)
{
    int side = box.bottom - box.top;
    const IconStrip *strip = side >= SMALLEST_ICON ? icons_for_size(&sheet->icons, side) : NULL;
    const uint32_t *icon =
        strip ? scaled_icon(sheet, strip, MIN(state, strip->count) - 1, side) : NULL;
    if (!icon)
        return false;
    box.right = box.left + side;
    Box seen = box_intersect(box, painter->clip);
    for (int y = seen.top; y < seen.bottom; y++)
        for (int x = seen.left; x < seen.right; x++) {
            uint32_t over = icon[(y - box.top) * side + x - box.left];
            uint32_t *pixel = &painter->pixels[(ptrdiff_t)y * painter->stride + x];
            *pixel = color_mix(*pixel, strip->is_grey ? color : over & 0xFFFFFF, over >> 24);
        }
    return true;
}
