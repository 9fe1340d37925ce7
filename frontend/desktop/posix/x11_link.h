/* A connection to the X server that is the clipboard's own. It uses XCB, in which the error that a
 * vanished window causes is an event to ignore; in Xlib it would end the process. */
#pragma once

#include <stdbool.h>
#include <xcb/xcb.h>

typedef struct {
    xcb_connection_t *server;
    xcb_window_t root;
    xcb_atom_t clipboard, targets, incr, utf8_string, text, plain_text, plain_utf8;
} X11Link;

/* It must be closed even if this fails. */
bool x11_link_open(X11Link *link);
void x11_link_close(X11Link *link);

/* A window that is never shown, and reports changes to its properties. */
xcb_window_t x11_link_new_window(const X11Link *link);

static inline int x11_event_kind(const xcb_generic_event_t *event)
{
    return event->response_type & 0x7F; /* the top bit says that a program sent it */
}
