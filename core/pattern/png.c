/* libpng reports failure by a long jump. So each function that sets one up only calls another, and
 * whatever must be freed is its caller's. */
#include "core/pattern/png.h"

#ifdef HAVE_LIBPNG

#include "core/base/str.h"

#include <png.h>
#include <string.h>

#define KEYWORD "Life pattern"

static void give_up(png_structp png, const char *message)
{
    error_set(png_get_error_ptr(png), "the PNG is damaged: %s", message);
    png_longjmp(png, 1);
}

/* libpng would go on without a text that it cannot read, and the pixels would be taken instead.
 * Life's is the first, so those past the few that are kept do not matter. */
static void take_warning(png_structp png, const char *message)
{
    if (str_after_nocase(message, "iTXt") && !strstr(message, "chunk cache"))
        give_up(png, message);
}

static void put_bytes(png_structp png, png_bytep bytes, size_t count)
{
    writer_put(png_get_io_ptr(png), (const char *)bytes, count);
}

static void flush_nothing(png_structp png)
{
    (void)png;
}

static void write_chunks(png_structp png, png_infop info, PalettePicture picture,
                         const char *pattern)
{
    png_color palette[PNG_MAX_PALETTE_LENGTH];
    for (int i = 0; i < picture.color_count; i++)
        palette[i] = (png_color){(png_byte)(picture.palette[i] >> 16),
                                 (png_byte)(picture.palette[i] >> 8), (png_byte)picture.palette[i]};
    png_set_IHDR(png, info, (png_uint_32)picture.width, (png_uint_32)picture.height, 8,
                 PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png, info, palette, picture.color_count);
    union {
        const char *given;
        char *as_libpng_wants;
    } text = {pattern};
    if (pattern)
        png_set_text(
            png, info,
            &(png_text){PNG_ITXT_COMPRESSION_zTXt, (char[]){KEYWORD}, .text = text.as_libpng_wants},
            1);
    png_write_info(png, info);
    for (int y = 0; y < picture.height; y++)
        png_write_row(png, picture.pixels + (ptrdiff_t)y * picture.width);
    png_write_end(png, NULL);
}

static bool try_writing(png_structp png, png_infop info, PalettePicture picture,
                        const char *pattern)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    write_chunks(png, info, picture, pattern);
    return true;
}

bool png_write_picture(Writer *writer, PalettePicture picture, const char *pattern, Error *error)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, give_up, take_warning);
    png_infop info = png_create_info_struct(png);
    if (info)
        png_set_write_fn(png, writer, put_bytes, flush_nothing);
    bool is_written = info && try_writing(png, info, picture, pattern);
    png_destroy_write_struct(&png, &info);
    return is_written || fail_memory(error);
}

typedef struct {
    Stream *stream;
    Task *task;
    png_structp png;
    png_infop info;
    char *pattern;
    Budget *budget;
    InkPicture picture;
} Reading;

static void get_bytes(png_structp png, png_bytep bytes, size_t wanted)
{
    Reading *reading = png_get_io_ptr(png);
    size_t count;
    if (!task_poll(reading->task, reading->stream->progress) ||
        !reading->stream->read(reading->stream, bytes, wanted, &count, &reading->task->error))
        png_longjmp(png, 1);
    if (count < wanted)
        png_error(png, "it is cut short");
}

static void read_header(Reading *reading)
{
    png_set_read_fn(reading->png, reading, get_bytes);
    png_set_user_limits(reading->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_chunk_malloc_max(reading->png, (PNG_PATTERN_LIMIT_MB + 1) << 20);
    png_set_keep_unknown_chunks(reading->png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_keep_unknown_chunks(reading->png, PNG_HANDLE_CHUNK_AS_DEFAULT, (png_const_bytep) "iTXt",
                                1);
    png_set_chunk_cache_max(reading->png, 8);
    png_read_info(reading->png, reading->info);
}

static bool read_pattern(Reading *reading)
{
    png_textp texts = NULL;
    for (int i = png_get_text(reading->png, reading->info, &texts, NULL); i-- > 0;)
        if (strcmp(texts[i].key, KEYWORD) == 0)
            return (reading->pattern = str_duplicate(texts[i].text)) ||
                   fail_memory(&reading->task->error);
    return true;
}

/* Each pixel comes as its grey and its opacity, and the two are then folded into one byte. */
static bool read_ink(Reading *reading)
{
    png_structp png = reading->png;
    size_t width = png_get_image_width(png, reading->info),
           height = png_get_image_height(png, reading->info);
    if (width > MAX_PNG_PIXELS / height)
        return fail(&reading->task->error, "the picture is %zu × %zu, and the limit is %s pixels",
                    width, height, number_grouped(MAX_PNG_PIXELS).text);
    uint8_t *pixels =
        budget_allocate(reading->budget, FOR_ANYTHING, 2 * width * height, &reading->task->error);
    reading->picture = (InkPicture){(int)width, (int)height, pixels};
    if (!pixels)
        return false;
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_rgb_to_gray(png, PNG_ERROR_ACTION_NONE, -1, -1);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, reading->info);
    for (size_t row = 0; row < (size_t)passes * height; row++)
        png_read_row(png, pixels + 2 * width * (row % height), NULL);
    png_read_end(png, NULL);
    for (size_t i = 0; i < width * height; i++)
        pixels[i] = (uint8_t)((255 - pixels[2 * i]) * pixels[2 * i + 1] / 255);
    return true;
}

static bool try_reading(Reading *reading, bool (*read)(Reading *reading))
{
    if (setjmp(png_jmpbuf(reading->png)))
        return false;
    read_header(reading);
    return read(reading);
}

static bool read_with(Reading *reading, bool (*read)(Reading *reading))
{
    Error *error = &reading->task->error;
    reading->png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, give_up, take_warning);
    reading->info = png_create_info_struct(reading->png);
    bool is_read = (reading->info || fail_memory(error)) && try_reading(reading, read);
    png_destroy_read_struct(&reading->png, &reading->info, NULL);
    return is_read;
}

bool png_read_pattern(Stream *stream, char **pattern, Task *task)
{
    Reading reading = {stream, .task = task};
    bool is_read = read_with(&reading, read_pattern);
    *pattern = reading.pattern;
    return is_read && (*pattern || stream->rewind(stream, &task->error));
}

bool png_read_ink(Stream *stream, Budget *budget, InkPicture *picture, Task *task)
{
    Reading reading = {stream, task, .budget = budget};
    if (read_with(&reading, read_ink)) {
        *picture = reading.picture;
        return true;
    }
    budget_free(reading.picture.pixels);
    return false;
}

#else /* Only a build of the core alone may lack the library, and that writes no pictures. */

bool png_read_pattern(Stream *stream, char **pattern, Task *task)
{
    (void)stream, (void)pattern;
    return fail(&task->error, "this build cannot read a PNG");
}

bool png_read_ink(Stream *stream, Budget *budget, InkPicture *picture, Task *task)
{
    (void)budget, (void)picture;
    return png_read_pattern(stream, NULL, task);
}

#endif
