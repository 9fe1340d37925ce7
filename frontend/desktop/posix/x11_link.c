#include "frontend/desktop/posix/x11_link.h"

#include <stdlib.h>
#include <string.h>

static xcb_atom_t atom_named(xcb_connection_t *server, const char *name)
{
    xcb_intern_atom_reply_t *reply = xcb_intern_atom_reply(
        server, xcb_intern_atom(server, false, (uint16_t)strlen(name), name), NULL);
    xcb_atom_t atom = reply ? reply->atom : XCB_NONE;
    free(reply);
    return atom;
}

bool x11_link_open(X11Link *link)
{
    xcb_connection_t *server = link->server = xcb_connect(NULL, NULL);
    if (xcb_connection_has_error(server))
        return false;
    link->root = xcb_setup_roots_iterator(xcb_get_setup(server)).data->root;
    link->clipboard = atom_named(server, "CLIPBOARD");
    link->targets = atom_named(server, "TARGETS");
    link->incr = atom_named(server, "INCR");
    link->utf8_string = atom_named(server, "UTF8_STRING");
    link->text = atom_named(server, "TEXT");
    link->plain_text = atom_named(server, "text/plain");
    link->plain_utf8 = atom_named(server, "text/plain;charset=utf-8");
    return !xcb_connection_has_error(server);
}

void x11_link_close(X11Link *link)
{
    xcb_disconnect(link->server);
}

xcb_window_t x11_link_new_window(const X11Link *link)
{
    xcb_window_t window = xcb_generate_id(link->server);
    xcb_create_window(link->server, 0, window, link->root, 0, 0, 1, 1, 0,
                      XCB_WINDOW_CLASS_INPUT_ONLY, XCB_COPY_FROM_PARENT, XCB_CW_EVENT_MASK,
                      &(uint32_t){XCB_EVENT_MASK_PROPERTY_CHANGE});
    return window;
}
