/* Where cells have lately been, fading from frame to frame. Start from zeroes. */
#pragma once

#include "core/session/frame.h"

typedef struct {
    Viewport viewport;
    Sample *glow; /* `share` is how bright each still is */
    int64_t generation;
    uint64_t version;
} Trails;

/* Due for each new frame. Afterwards `glow` is NULL, or lines up with the frame's samples. */
void trails_follow(Trails *trails, const Frame *frame);
void trails_clear(Trails *trails);
