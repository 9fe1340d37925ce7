/* Pictures of a world: a PNG, or a GIF that loops. */
#pragma once

#include "core/world/world.h"

enum { MAX_GIF_FRAMES = 1000 };

typedef struct {
    Area area;           /* if it is empty: a grid of ordinary size whole, or else the pattern */
    int64_t generations; /* of a GIF's loop, which skips some if there are too many */
    double speed;        /* in frames a second; 0 is as fast as a GIF goes */
    uint32_t colors[MAX_STATES]; /* 0xRRGGBB, from the background up */
} ImageOptions;

bool image_is_known_name(const char *path);

/* The name's ending picks the format. The world stays as it is. */
bool image_save(const char *path, World *world, const ImageOptions *options, Task *task);
