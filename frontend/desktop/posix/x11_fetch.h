/* Getting the text of the X11 clipboard from the program that owns it. */
#pragma once

#include "frontend/desktop/parcel.h"
#include "frontend/desktop/posix/x11_link.h"

typedef struct {
    const X11Link *link;
    xcb_window_t window; /* none while nothing is being fetched */
    bool is_in_parts, is_latin;
    double deadline;
    Parcel parcel;
} Fetch;

void fetch_start(Fetch *fetch);

/* These are true if the fetch has just ended. The caller then takes over the parcel. */
bool fetch_take_event(Fetch *fetch, const xcb_generic_event_t *event);
bool fetch_check_time(Fetch *fetch);
