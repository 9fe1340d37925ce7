/* The plan of a picture or an animation: which cells it shows, and when. */
#pragma once

#include "core/export/image_options.h"

typedef struct {
    World *start;   /* at the first frame */
    Area area;      /* in the first frame */
    int64_t dx, dy; /* how far that moves, at a steady speed, by the end */
    int64_t frames, stride;
    int64_t generations; /* to the end, which is left out: in a loop, the first frame is there */
    int64_t period;      /* if that was asked for */
    int usual_side;      /* the most pixels each way, unless a cell size is asked for */
} Film;

/* A film that is not animated has one frame. The world stays as it is. Free it in any case. */
bool film_plan(Film *film, World *world, const ImageOptions *options, bool is_animated, Task *task);
void film_free(Film *film);

/* `share` is how much of the film has gone by, from 0 up to 1. */
typedef bool FilmTake(void *context, const World *world, double share, Error *error);

/* Shows it the first `frames`. */
bool film_play(const Film *film, int64_t frames, FilmTake *take, void *context, Task *task);
