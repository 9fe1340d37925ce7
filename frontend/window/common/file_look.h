/* What a pattern file looks like, found out off the window's thread. */
#pragma once

#include "core/game/clip.h"
#include "core/pattern/summary.h"
#include "frontend/window/common/services.h"

/* Start from zeroes. It must stay where it is until it has been cleared. */
typedef struct {
    Path path;        /* or "" */
    Preview *preview; /* NULL while it is awaited, or if there is a problem */
    Summary summary;
    Error problem;
    float scroll; /* of its description */
} FileLook;

typedef struct {
    Services *services;
    Rule *stand_in; /* for a rule that is missing; may be NULL */
    int samples;    /* each way, at most */
    double seconds; /* after which it gives up */
} FileLookWish;

/* For file_look_show. */
static inline FileLookWish file_look_large(Services *services, Rule *stand_in)
{
    return (FileLookWish){services, stand_in, .samples = 256, .seconds = 2};
}

/* Does nothing if that is its path already. With "", it is cleared. */
void file_look_at(FileLook *look, const char *path, FileLookWish wish);
void file_look_clear(FileLook *look, Services *services);

/* The cells, in a frame. */
void file_look_draw(const FileLook *look, const Services *services, Rect rect);

/* That, and under it what the file says. */
void file_look_show(FileLook *look, Services *services, Rect rect);
