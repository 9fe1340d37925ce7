/* SDL talks to the program that drags, and asks it to write the data to a property of the window.
 * An event filter sees the answer before SDL does. It runs on the window's thread, for X11's
 * events, and only ever waits for the server. */
#include "frontend/desktop/posix/x11_drop.h"

#include <SDL.h>
#include <SDL_syswm.h>
#include <string.h>

static struct {
    Window window;
    Atom property;
    bool is_ours, is_in_parts, has_arrived;
    Parcel parcel;
} text;

typedef struct {
    Atom type;
    int format;
    unsigned long size;
    unsigned char *bytes; /* for XFree */
} Property;

static Property read_property(Display *display, long words, bool deletes)
{
    Property it = {None};
    unsigned long rest;
    XGetWindowProperty(display, text.window, text.property, 0, words, deletes, AnyPropertyType,
                       &it.type, &it.format, &it.size, &rest, &it.bytes);
    return it;
}

static bool is_atom(Display *display, Atom atom, const char *name)
{
    return atom == XInternAtom(display, name, False);
}

/* The parts are as in x11_offer.c. */
static void take_part(Display *display)
{
    Property part = read_property(display, (PARCEL_LIMIT_MB << 20) / 4 + 1, true);
    if (is_atom(display, part.type, "INCR")) {
        text.is_in_parts = true;
    } else if (part.type != None || !text.is_in_parts) {
        parcel_add(&text.parcel, part.bytes, part.format == 8 ? part.size : 0);
        text.is_in_parts &= part.size > 0;
        text.has_arrived = !text.is_in_parts;
    }
    XFree(part.bytes);
    if (text.has_arrived) /* this way past the filter */
        SDL_PeepEvents(&(SDL_Event){.drop.type = SDL_DROPCOMPLETE}, 1, SDL_ADDEVENT, 0, 0);
}

/* Files are left to SDL. An address on the web counts as text. */
static bool is_text(Display *display, Atom target)
{
    if (is_atom(display, target, "text/plain"))
        return true;
    Property start = read_property(display, 1, false);
    bool is_address = start.format == 8 && strcmp((const char *)start.bytes, "http") == 0;
    XFree(start.bytes);
    return is_address;
}

static void take_event(const XEvent *event)
{
    Display *display = event->xany.display;
    if (event->type == SelectionNotify &&
        is_atom(display, event->xselection.selection, "XdndSelection")) {
        parcel_clear(&text.parcel);
        text.is_in_parts = text.has_arrived = false;
        text.window = event->xselection.requestor;
        text.property = event->xselection.property;
        text.is_ours = text.property != None && is_text(display, event->xselection.target);
        if (text.is_ours)
            take_part(display);
    } else if (event->type == PropertyNotify && text.is_in_parts &&
               event->xproperty.window == text.window && event->xproperty.atom == text.property &&
               event->xproperty.state == PropertyNewValue) {
        take_part(display);
    }
}

static int filter(void *unused, SDL_Event *event)
{
    (void)unused;
    if (event->type == SDL_SYSWMEVENT) {
        take_event(&event->syswm.msg->msg.x11.event);
        return false;
    }
    if (event->type < SDL_DROPFILE || event->type > SDL_DROPCOMPLETE || !text.is_ours)
        return true;
    SDL_free(event->drop.file); /* SDL has seen a first part, and taken it for the whole */
    return false;
}

void x11_drop_listen(void)
{
    SDL_SetEventFilter(filter, NULL);
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
}

void x11_drop_collect(Parcel *parcel)
{
    if (!text.has_arrived)
        return;
    parcel_clear(parcel);
    *parcel = text.parcel;
    text.parcel = (Parcel){0};
    text.is_ours = text.has_arrived = false;
}
