#include "core/export/bitmap.h"

#include "core/base/color.h"

#include <math.h>
#include <stdlib.h>

enum { USUAL_PIXELS = 960, USUAL_CELL = 16, MIN_SIZE_FOR_GAPS = 6, MIN_SIZE_FOR_LINES = 4 };

static Viewport view_within(const Film *film, int longest)
{
    return raster_fit(world_spec(film->start).grid, film->area, longest);
}

/* With grid lines, the last row and column of pixels close them. */
static void set_scale(Bitmap *bitmap, Viewport view, int cell_size)
{
    bitmap->view = view;
    bitmap->cell_size = cell_size;
    bitmap->is_reduced = view.level > 0;
    bitmap->has_lines &= cell_size >= MIN_SIZE_FOR_LINES && !view.level;
    bitmap->width = view.width * cell_size + bitmap->has_lines;
    bitmap->height = view.height * cell_size + bitmap->has_lines;
}

/* The lines get the colour after the states', or the background's if no place is left. */
static void set_palette(Bitmap *bitmap, const ImageOptions *options, int states)
{
    memcpy(bitmap->palette, options->colors, sizeof bitmap->palette);
    bitmap->color_count = states;
    if (bitmap->has_lines && states < MAX_STATES)
        bitmap->palette[bitmap->color_count++] = color_mix(options->colors[0], 0x808890, 64);
}

bool bitmap_plan(Bitmap *bitmap, const Film *film, const ImageOptions *options, Error *error)
{
    *bitmap = (Bitmap){.has_lines = options->has_grid_lines, .film = film};
    uint64_t cells = MAX(area_width(film->area), area_height(film->area));
    if (options->cell_size && cells > MAX_IMAGE_SIDE / (unsigned)options->cell_size)
        return fail(error, "%s cells of that size are more than the limit of %s pixels a side",
                    number_grouped(cells).text, number_grouped(MAX_IMAGE_SIDE).text);
    Viewport view = view_within(film, options->cell_size ? MAX_IMAGE_SIDE : film->usual_side);
    int usual = CLAMP(USUAL_PIXELS / MAX(view.width, view.height), 1, USUAL_CELL);
    set_scale(bitmap, view, options->cell_size ? options->cell_size : usual);
    set_palette(bitmap, options, world_spec(film->start).rule->states);
    return true;
}

void bitmap_shrink(Bitmap *bitmap, int width, int height)
{
    Viewport view = bitmap->view;
    if (bitmap->width <= width && bitmap->height <= height)
        return;
    while (view.width >= width || view.height >= height)
        view = view_within(bitmap->film, MAX(view.width, view.height) - 1);
    set_scale(bitmap, view, MIN((width - 1) / view.width, (height - 1) / view.height));
}

bool bitmap_allocate(Bitmap *bitmap, Error *error)
{
    Viewport view = bitmap->view;
    bitmap->samples = calloc((size_t)(view.width + 1) * (size_t)(view.height + 1), sizeof(Sample));
    bitmap->pixels = calloc((size_t)bitmap->width * (size_t)bitmap->height, 1);
    return (bitmap->samples && bitmap->pixels) || fail_memory(error);
}

void bitmap_free(Bitmap *bitmap)
{
    free(bitmap->samples);
    free(bitmap->pixels);
}

/* The camera moves by pixels, not by whole cells, so that a spaceship seems to hold still. This
 * moves the first sample, and returns how many of its pixels are out of the picture. */
static int scroll(const Bitmap *bitmap, int64_t *first, double cells)
{
    double samples = ldexp(cells, -bitmap->view.level), whole = floor(samples);
    *first += (int64_t)whole;
    return (int)((samples - whole) * bitmap->cell_size);
}

void bitmap_draw(Bitmap *bitmap, const World *world, double share)
{
    Viewport view = bitmap->view;
    view.width++;
    view.height++;
    int left = scroll(bitmap, &view.column, share * (double)bitmap->film->dx);
    int top = scroll(bitmap, &view.row, share * (double)bitmap->film->dy);
    raster_draw(world, view, bitmap->samples);

    const Rule *rule = world_spec(world).rule;
    int size = bitmap->cell_size, states = rule->states;
    int gap = bitmap->has_lines || (size >= MIN_SIZE_FOR_GAPS && !rule->traits.is_shades);
    uint8_t between = bitmap->has_lines && states < MAX_STATES ? (uint8_t)states : 0;
    uint8_t *pixel = bitmap->pixels;
    for (int y = top; y < top + bitmap->height; y++)
        for (int x = left; x < left + bitmap->width; x++)
            *pixel++ = x % size < gap || y % size < gap
                           ? between
                           : bitmap->samples[y / size * view.width + x / size].state;
}
