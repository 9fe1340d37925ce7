/* Pictures of a board: a PNG that carries its pattern, or a GIF that loops. */
#pragma once

#include "core/export/image_options.h"
#include "core/pattern/contents.h"

bool image_is_known_name(const char *path);

/* The name's ending picks the format. The pattern stays as it is. */
bool image_save(const char *path, const Pattern *pattern, const ImageOptions *options, Task *task);

/* Of a GIF's frames, in hundredths of a second. */
int image_frame_delay(double speed);
