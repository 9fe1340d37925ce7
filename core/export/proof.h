/* A small likeness of what image_save would write, to look at beforehand. */
#pragma once

#include "core/export/image_options.h"

enum { PROOF_WIDTH = 441, PROOF_HEIGHT = 331, MAX_PROOF_FRAMES = 240 };

/* One allocation, for the caller to free. Any thread may use it. */
typedef struct {
    /* Of the real one. */
    int full_width, full_height, cell_size;
    bool is_reduced, has_lines; /* as in a Bitmap */
    int64_t full_frames, stride;
    int64_t first_generation, generations, period;
    bool moves;

    int width, height, frames; /* the first few, if there are many */
    uint32_t palette[MAX_STATES];
    uint8_t pixels[]; /* frame after frame */
} Proof;

Proof *proof_new(World *world, const ImageOptions *options, bool is_animated, Task *task);
