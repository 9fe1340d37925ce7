/* Files and text that are dropped on the window. */
#pragma once

#include "frontend/desktop/parcel.h"

#include <SDL_events.h>

/* Start from zeroes. */
typedef struct {
    char **files;
    int file_count;
    char *text; /* whole, with its empty lines */

    /* Private. */
    bool is_complete;
    Parcel parcel;
} Drop;

/* Call this once, right after SDL's video has started. It takes SDL's one event filter, which
 * empties the queue of events. */
void drop_listen(void);

/* Give it every event, or at least the SDL_DROP* ones, whose strings it frees. True when a drop is
 * complete: it has files, or else a text, or else the error says why not. They last until the next
 * such event or `drop_clear`. */
bool drop_take(Drop *drop, const SDL_Event *event, Error *error);

void drop_clear(Drop *drop);
