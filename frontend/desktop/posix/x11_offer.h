/* Owning the X11 clipboard: handing a text to each program that asks for it. */
#pragma once

#include "frontend/desktop/posix/x11_link.h"

#include <stddef.h>

/* A delivery keeps its text, whatever is copied in the meantime. */
typedef struct {
    int users;
    size_t size;
    char bytes[];
} SharedText;

/* A text on its way, in parts, into a property of another program's window. */
typedef struct {
    SharedText *text; /* NULL for a free place */
    size_t sent;
    xcb_window_t window;
    xcb_atom_t property, type;
    double deadline;
} Delivery;

typedef struct {
    const X11Link *link;
    xcb_window_t window;
    SharedText *text;
    Delivery deliveries[16];
} Offer;

/* With one user, or NULL. */
SharedText *shared_text_new(const char *text);

/* Takes over the text, and claims the clipboard. */
void offer_make(Offer *offer, SharedText *text);

/* The text, if the clipboard is still ours. */
const SharedText *offer_standing(const Offer *offer);

void offer_take_event(Offer *offer, const xcb_generic_event_t *event);

/* Gives up on programs that have stopped taking their parts. True while any delivery goes on. */
bool offer_check_time(Offer *offer);

void offer_clear(Offer *offer);
