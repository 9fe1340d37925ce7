#include "core/export/image.h"

#include "core/base/basics.h"
#include "core/base/str.h"
#include "core/text/writer.h"
#include "core/world/pace.h"
#include "core/world/raster.h"

#include <cgif.h>
#include <png.h>
#include <stdlib.h>

enum {
    USUAL_PIXELS = 960,
    MAX_PNG_SIDE = 4096,
    MAX_GIF_SIDE = 1024,
    MAX_CELL_SIZE = 16,
    MIN_SIZE_FOR_GAPS = 6,
    MARGIN = 2
};

/* A pixel is the state of its cell, which is also its place in the palette. */
typedef struct {
    Viewport view;
    int cell_size, width, height, states;
    Sample *samples;
    uint8_t *pixels;
    uint8_t palette[3 * MAX_STATES];
} Image;

bool image_is_known_name(const char *path)
{
    return str_ends_with_nocase(path, ".png") || str_ends_with_nocase(path, ".gif");
}

static bool prepare(Image *image, WorldSpec spec, Area area, int longest,
                    const ImageOptions *options, Error *error)
{
    image->view = raster_fit(spec.grid, area, longest);
    image->cell_size =
        CLAMP(USUAL_PIXELS / MAX(image->view.width, image->view.height), 1, MAX_CELL_SIZE);
    image->width = image->view.width * image->cell_size;
    image->height = image->view.height * image->cell_size;
    image->states = spec.rule->states;
    for (int i = 0; i < 3 * MAX_STATES; i++)
        image->palette[i] = (uint8_t)(options->colors[i / 3] >> (16 - i % 3 * 8));
    image->samples =
        calloc((size_t)image->view.width * (size_t)image->view.height, sizeof *image->samples);
    image->pixels = calloc((size_t)image->width * (size_t)image->height, 1);
    return (image->samples && image->pixels) || fail_memory(error);
}

static void draw(Image *image, const World *world)
{
    int size = image->cell_size, gap = size >= MIN_SIZE_FOR_GAPS;
    raster_draw(world, image->view, image->samples);
    uint8_t *pixel = image->pixels;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            *pixel++ = x % size < gap || y % size < gap
                           ? 0
                           : image->samples[y / size * image->view.width + x / size].state;
}

static bool write_png(Writer *writer, Image *image, const World *world, Error *error)
{
    draw(image, world);
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image->width,
                     .height = (png_uint_32)image->height,
                     .format = PNG_FORMAT_RGB_COLORMAP,
                     .colormap_entries = (png_uint_32)image->states};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    char *bytes = malloc(size);
    bool is_made = bytes && png_image_write_to_memory(&png, bytes, &size, false, image->pixels, 0,
                                                      image->palette);
    if (is_made)
        writer_put(writer, bytes, size);
    free(bytes);
    return is_made ||
           fail(error, "the picture cannot be made: %s", bytes ? png.message : "out of memory");
}

/* Each frame of a film is shown to `take`. */
typedef struct {
    bool (*take)(void *context, const World *world, Error *error);
    void *context;
    double progress_from, progress_to;
} Screening;

/* The generations from one frame to the next. The loop is even if they divide the film's length, so
 * it is worth up to half of the frames to find a number that does. */
static int64_t stride_of(int64_t generations)
{
    int64_t least = (generations - 1) / MAX_GIF_FRAMES + 1, most_frames = generations / least;
    for (int64_t frames = most_frames; frames > most_frames / 2; frames--)
        if (generations % frames == 0)
            return generations / frames;
    return least;
}

/* The generation at the end is left out: in a loop, the first frame stands in its place. */
static bool screen_film(World *start, int64_t generations, Screening screening, Task *task)
{
    int64_t stride = generations ? stride_of(generations) : 1;
    int64_t frames = MAX((generations + stride - 1) / stride, 1);
    Itinerary itinerary = {.pace = stride > 1 ? PACE_AUTO : PACE_STEADY};
    World *world = pace_scout(start, PACE_AUTO, task);
    bool is_fine = world;
    for (int64_t frame = 0; is_fine && frame < frames; frame++) {
        double share = (double)frame / (double)frames;
        is_fine = task_poll(task, screening.progress_from +
                                      share * (screening.progress_to - screening.progress_from)) &&
                  (!frame || pace_advance(&world, stride, itinerary, task)) &&
                  screening.take(screening.context, world, &task->error);
    }
    world_free(world);
    return is_fine;
}

static bool widen_to_life(void *area, const World *world, Error *error)
{
    CellCounts counts;
    if (!world_count(world, &counts, error))
        return false;
    *(Area *)area = area_union(*(Area *)area, counts.bounds);
    return true;
}

static bool choose_area(World *world, int64_t generations, int longest, Area *area, Task *task)
{
    Grid grid = world_spec(world).grid;
    if (area_is_empty(*area) && grid_is_finite(grid) && MAX(grid.width, grid.height) <= longest)
        *area = grid_area(grid);
    if (!area_is_empty(*area))
        return true;
    Area life = AREA_EMPTY;
    if (!(generations
              ? screen_film(world, generations, (Screening){widen_to_life, &life, 0, 0.2}, task)
              : widen_to_life(&life, world, &task->error)))
        return false;
    life = area_is_empty(life) ? (Area){0} : life;
    *area = area_intersect(grid_area(grid), (Area){life.left - MARGIN, life.top - MARGIN,
                                                   life.right + MARGIN, life.bottom + MARGIN});
    return true;
}

typedef struct {
    CGIF *gif;
    Image *image;
    uint16_t delay;
} Reel;

static int take_bytes(void *writer, const uint8_t *bytes, const size_t count)
{
    writer_put(writer, (const char *)bytes, count);
    return 0;
}

static bool add_frame(void *context, const World *world, Error *error)
{
    Reel *reel = context;
    draw(reel->image, world);
    CGIF_FrameConfig frame = {.pImageData = reel->image->pixels,
                              .genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                              .delay = reel->delay};
    return cgif_addframe(reel->gif, &frame) == CGIF_OK || fail_memory(error);
}

static bool write_gif(Writer *writer, Image *image, World *world, const ImageOptions *options,
                      Task *task)
{
    CGIF_Config config = {.pGlobalPalette = image->palette,
                          .attrFlags = CGIF_ATTR_IS_ANIMATED,
                          .width = (uint16_t)image->width,
                          .height = (uint16_t)image->height,
                          .numGlobalPaletteEntries = (uint16_t)image->states,
                          .numLoops = CGIF_INFINITE_LOOP,
                          .pWriteFn = take_bytes,
                          .pContext = writer};
    double hundredths = options->speed > 0 ? 100 / options->speed + 0.5 : 0;
    Reel reel = {cgif_newgif(&config), image,
                 (uint16_t)MAX(hundredths, 2)}; /* browsers slow down anything quicker */
    if (!reel.gif)
        return fail_memory(&task->error);
    bool is_filmed =
        screen_film(world, options->generations, (Screening){add_frame, &reel, 0.2, 1}, task);
    bool is_closed = cgif_close(reel.gif) == CGIF_OK;
    return is_filmed && (is_closed || fail_memory(&task->error));
}

bool image_save(const char *path, World *world, const ImageOptions *options, Task *task)
{
    bool is_gif = str_ends_with_nocase(path, ".gif");
    int longest = is_gif ? MAX_GIF_SIDE : MAX_PNG_SIDE;
    Writer *writer = writer_open(path, &task->error);
    if (!writer)
        return false;
    Image image = {.samples = NULL};
    Area area = options->area;
    bool is_written = choose_area(world, is_gif ? options->generations : 0, longest, &area, task) &&
                      prepare(&image, world_spec(world), area, longest, options, &task->error) &&
                      (is_gif ? write_gif(writer, &image, world, options, task)
                              : write_png(writer, &image, world, &task->error));
    free(image.samples);
    free(image.pixels);
    return writer_close(writer, is_written, &task->error);
}
