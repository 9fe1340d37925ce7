/* The other side of the protocol in x11_offer.c. A text past the limit is still taken to its end,
 * and thrown away, since some owners serve nobody else until then. */
#include "frontend/desktop/posix/x11_fetch.h"

#include "core/os/system.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

#define PATIENCE_SECONDS 4

static void ask_for(Fetch *fetch, xcb_atom_t target)
{
    const X11Link *link = fetch->link;
    xcb_convert_selection(link->server, fetch->window, link->clipboard, target, link->clipboard,
                          XCB_CURRENT_TIME);
    fetch->deadline = system_clock() + PATIENCE_SECONDS;
}

/* Each fetch has a new window, so that a late answer to an earlier one cannot mix with it. */
void fetch_start(Fetch *fetch)
{
    *fetch = (Fetch){fetch->link, .window = x11_link_new_window(fetch->link)};
    ask_for(fetch, fetch->link->utf8_string);
}

static void convert_latin(Parcel *parcel)
{
    char *text = SDL_iconv_string("UTF-8", "ISO-8859-1", parcel->bytes, parcel->size + 1);
    parcel_clear(parcel);
    if (text)
        parcel_add(parcel, text, strlen(text));
    else
        parcel->state = PARCEL_NO_MEMORY;
    SDL_free(text);
}

static bool finish(Fetch *fetch)
{
    Parcel *parcel = &fetch->parcel;
    if (fetch->is_latin && parcel->state == PARCEL_SOUND && parcel->size &&
        strlen(parcel->bytes) + 1 >= parcel->size)
        convert_latin(parcel);
    xcb_destroy_window(fetch->link->server, fetch->window);
    fetch->window = XCB_NONE;
    return true;
}

/* True if it was the last. Deleting the property asks for the next. */
static bool take_part(Fetch *fetch)
{
    const X11Link *link = fetch->link;
    const uint32_t words = (PARCEL_LIMIT_MB << 20) / 4 + 1; /* enough to be too much */
    xcb_get_property_reply_t *part =
        xcb_get_property_reply(link->server,
                               xcb_get_property(link->server, true, fetch->window, link->clipboard,
                                                XCB_ATOM_ANY, 0, words),
                               NULL);
    bool is_last = !fetch->is_in_parts;
    if (part && part->type == link->incr) {
        fetch->is_in_parts = true;
        is_last = false;
    } else if (part && part->type != XCB_NONE) {
        if (part->format == 8)
            parcel_add(&fetch->parcel, xcb_get_property_value(part), part->value_len);
        fetch->is_latin |= part->type == XCB_ATOM_STRING;
        is_last |= part->value_len == 0;
    }
    free(part);
    if (fetch->parcel.state ==
        PARCEL_SOUND) /* or an owner that never ends would be served for ever */
        fetch->deadline = system_clock() + PATIENCE_SECONDS;
    return is_last;
}

static bool take_reply(Fetch *fetch, const xcb_selection_notify_event_t *reply)
{
    if (reply->property != XCB_NONE)
        return take_part(fetch);
    if (reply->target != fetch->link->utf8_string)
        return true;
    ask_for(fetch, XCB_ATOM_STRING);
    return false;
}

bool fetch_take_event(Fetch *fetch, const xcb_generic_event_t *event)
{
    if (x11_event_kind(event) == XCB_SELECTION_NOTIFY && !fetch->is_in_parts) {
        const xcb_selection_notify_event_t *reply = (const xcb_selection_notify_event_t *)event;
        return fetch->window && reply->requestor == fetch->window && take_reply(fetch, reply) &&
               finish(fetch);
    }
    if (x11_event_kind(event) == XCB_PROPERTY_NOTIFY && fetch->is_in_parts) {
        const xcb_property_notify_event_t *change = (const xcb_property_notify_event_t *)event;
        return change->window == fetch->window && change->state == XCB_PROPERTY_NEW_VALUE &&
               take_part(fetch) && finish(fetch);
    }
    return false;
}

bool fetch_check_time(Fetch *fetch)
{
    if (!fetch->window || system_clock() < fetch->deadline)
        return false;
    if (fetch->parcel.state == PARCEL_SOUND)
        fetch->parcel.state = PARCEL_OVERDUE;
    return finish(fetch);
}
