/* A frame of a film, as pixels that are places in a palette. */
#pragma once

#include "core/export/film.h"
#include "core/world/raster.h"

typedef struct {
    int width, height, cell_size;
    bool is_reduced, has_lines; /* several cells share a pixel; lines were asked for, and fit */
    uint8_t *pixels;
    uint32_t palette[MAX_STATES];
    int color_count;

    /* Private. */
    const Film *film;
    Viewport view;
    Sample *samples;
} Bitmap;

/* Works out its size, and takes no memory. Fails if the cell size would make it too large. */
bool bitmap_plan(Bitmap *bitmap, const Film *film, const ImageOptions *options, Error *error);

/* Plans it anew with smaller cells, if it is larger than this. */
void bitmap_shrink(Bitmap *bitmap, int width, int height);

bool bitmap_allocate(Bitmap *bitmap, Error *error);
void bitmap_free(Bitmap *bitmap);

/* `share` is as for FilmTake. */
void bitmap_draw(Bitmap *bitmap, const World *world, double share);
