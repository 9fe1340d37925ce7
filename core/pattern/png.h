/* PNG files. One that Life has written carries its pattern as text, in a chunk of its own. */
#pragma once

#include "core/text/stream.h"
#include "core/text/writer.h"
#include "core/world/budget.h"

#define PNG_MAGIC "\x89PNG\r\n\x1a\n"

enum { PNG_PATTERN_LIMIT_MB = 64, MAX_PNG_PIXELS = 1 << 26 };

typedef struct {
    int width, height;
    const uint8_t *pixels;
    const uint32_t *palette; /* 0xRRGGBB */
    int color_count;
} PalettePicture;

/* `pattern` may be NULL. */
bool png_write_picture(Writer *writer, PalettePicture picture, const char *pattern, Error *error);

/* Sets *pattern, for the caller to free. If the file carries none, that is NULL and the stream is
 * back at its start. */
bool png_read_pattern(Stream *stream, char **pattern, Task *task);

/* How dark each pixel is on white paper, from 0 to 255. The caller frees it with budget_free. */
typedef struct {
    int width, height;
    uint8_t *pixels;
} InkPicture;

bool png_read_ink(Stream *stream, Budget *budget, InkPicture *picture, Task *task);
