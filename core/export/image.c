#include "core/export/image.h"

#include "core/base/str.h"
#include "core/export/bitmap.h"
#include "core/pattern/pattern.h"
#include "core/pattern/png.h"
#include "core/world/region.h"

#include <cgif.h>
#include <stdlib.h>

bool image_is_known_name(const char *path)
{
    return str_ends_with_nocase(path, ".png") || str_ends_with_nocase(path, ".gif");
}

/* A picture of a part gives nothing of the rest away. */
static char *carried_text(const Pattern *pattern, Area area, Task *task)
{
    Pattern part = {pattern->world, .notes = pattern->notes};
    if (!area_is_empty(area)) {
        WorldSpec spec = world_spec(pattern->world);
        spec.stats = false;
        part = (Pattern){.world = world_new(spec, world_generation(pattern->world), &task->error)};
    }
    bool is_made = part.world && (area_is_empty(area) ||
                                  region_copy(pattern->world, area, part.world,
                                              (Placement){.x = area.left, .y = area.top}, task));
    char *text = is_made ? pattern_print_compactly(&part, PNG_PATTERN_LIMIT_MB << 20, task) : NULL;
    if (part.world != pattern->world)
        world_free(part.world);
    return text;
}

static bool write_png(Writer *writer, Bitmap *bitmap, const Pattern *pattern, Area area, Task *task)
{
    char *text = carried_text(pattern, area, task);
    if (!text && task->error.kind != ERROR_TOO_LARGE)
        return false;
    if (!text)
        task_warn(task, "the picture does not carry its pattern, which is over %d MB as text",
                  PNG_PATTERN_LIMIT_MB);
    bitmap_draw(bitmap, pattern->world, 0);
    PalettePicture picture = {bitmap->width, bitmap->height, bitmap->pixels, bitmap->palette,
                              bitmap->color_count};
    bool is_written = png_write_picture(writer, picture, text, &task->error);
    free(text);
    return is_written;
}

typedef struct {
    CGIF *gif;
    Bitmap *bitmap;
    uint16_t delay;
} Reel;

static int take_bytes(void *writer, const uint8_t *bytes, const size_t count)
{
    writer_put(writer, (const char *)bytes, count);
    return 0;
}

static bool add_frame(void *context, const World *world, double share, Error *error)
{
    Reel *reel = context;
    bitmap_draw(reel->bitmap, world, share);
    CGIF_FrameConfig frame = {.pImageData = reel->bitmap->pixels,
                              .genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                              .delay = reel->delay};
    return cgif_addframe(reel->gif, &frame) == CGIF_OK || fail_memory(error);
}

/* Browsers slow down anything quicker than 2. */
int image_frame_delay(double speed)
{
    return (int)CLAMP(speed > 0 ? 100 / speed + 0.5 : 0, 2, UINT16_MAX);
}

static bool write_gif(Writer *writer, Bitmap *bitmap, const Film *film, double speed, Task *task)
{
    uint8_t palette[3 * MAX_STATES];
    for (int i = 0; i < 3 * MAX_STATES; i++)
        palette[i] = (uint8_t)(bitmap->palette[i / 3] >> (16 - i % 3 * 8));
    CGIF_Config config = {.pGlobalPalette = palette,
                          .attrFlags = CGIF_ATTR_IS_ANIMATED,
                          .width = (uint16_t)bitmap->width,
                          .height = (uint16_t)bitmap->height,
                          .numGlobalPaletteEntries = (uint16_t)bitmap->color_count,
                          .numLoops = CGIF_INFINITE_LOOP,
                          .pWriteFn = take_bytes,
                          .pContext = writer};
    Reel reel = {cgif_newgif(&config), bitmap, (uint16_t)image_frame_delay(speed)};
    if (!reel.gif)
        return fail_memory(&task->error);
    bool is_filmed = film_play(film, film->frames, add_frame, &reel, task);
    bool is_closed = cgif_close(reel.gif) == CGIF_OK;
    return is_filmed && (is_closed || fail_memory(&task->error));
}

bool image_save(const char *path, const Pattern *pattern, const ImageOptions *options, Task *task)
{
    bool is_gif = str_ends_with_nocase(path, ".gif");
    Writer *writer = writer_open(path, &task->error);
    if (!writer)
        return false;

    Film film;
    Bitmap bitmap = {0};
    bool is_written = film_plan(&film, pattern->world, options, is_gif, task) &&
                      bitmap_plan(&bitmap, &film, options, &task->error) &&
                      bitmap_allocate(&bitmap, &task->error) &&
                      (is_gif ? write_gif(writer, &bitmap, &film, options->speed, task)
                              : write_png(writer, &bitmap, pattern, options->area, task));
    if (!is_written && task->error.kind != ERROR_STOPPED)
        error_prefix(&task->error, "%s", path);
    if (is_written && options->has_grid_lines && !bitmap.has_lines)
        task_warn(task, "%s: the cells are too small for grid lines", path);
    bitmap_free(&bitmap);
    film_free(&film);
    return writer_close(writer, is_written, &task->error);
}
