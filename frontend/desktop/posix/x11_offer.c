/* The ICCCM's protocol: the owner writes the text to a property of the asking window. For a large
 * text it writes INCR there, and then a part each time that the asker has deleted the property. An
 * empty part is the last. */
#include "frontend/desktop/posix/x11_offer.h"

#include "core/base/basics.h"
#include "core/os/system.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

#define PATIENCE_SECONDS 30

SharedText *shared_text_new(const char *text)
{
    size_t size = strlen(text);
    SharedText *shared = malloc(sizeof *shared + size + 1);
    if (shared) {
        *shared = (SharedText){1, size};
        memcpy(shared->bytes, text, size + 1);
    }
    return shared;
}

static void release(SharedText **text)
{
    if (*text && --(*text)->users == 0)
        free(*text);
    *text = NULL;
}

void offer_make(Offer *offer, SharedText *text)
{
    const X11Link *link = offer->link;
    release(&offer->text);
    offer->text = text;
    if (!offer->window)
        offer->window = x11_link_new_window(link);
    xcb_set_selection_owner(link->server, offer->window, link->clipboard, XCB_CURRENT_TIME);
}

const SharedText *offer_standing(const Offer *offer)
{
    xcb_connection_t *server = offer->link->server;
    xcb_get_selection_owner_reply_t *reply = xcb_get_selection_owner_reply(
        server, xcb_get_selection_owner(server, offer->link->clipboard), NULL);
    bool is_ours = reply && reply->owner == offer->window;
    free(reply);
    return is_ours ? offer->text : NULL;
}

/* The server counts in words of four bytes, so this is at most half of its largest request. */
static size_t part_size(const Offer *offer)
{
    return MIN((size_t)xcb_get_maximum_request_length(offer->link->server) * 2, (size_t)1 << 20);
}

static void send_part(Offer *offer, Delivery *delivery)
{
    size_t size = MIN(delivery->text->size - delivery->sent, part_size(offer));
    xcb_change_property(offer->link->server, XCB_PROP_MODE_REPLACE, delivery->window,
                        delivery->property, delivery->type, 8, (uint32_t)size,
                        delivery->text->bytes + delivery->sent);
    delivery->sent += size;
    delivery->deadline = system_clock() + PATIENCE_SECONDS;
    if (!size)
        release(&delivery->text);
}

static Delivery *delivery_to(Offer *offer, xcb_window_t window, xcb_atom_t property)
{
    for (Delivery *it = offer->deliveries; it < offer->deliveries + LENGTH(offer->deliveries); it++)
        if (it->text && it->window == window && it->property == property)
            return it;
    return NULL;
}

/* A free place, or else that of the program that has been silent for longest. */
static Delivery *spare_delivery(Offer *offer)
{
    Delivery *spare = offer->deliveries;
    for (Delivery *it = spare; it < offer->deliveries + LENGTH(offer->deliveries); it++)
        if (!it->text || (spare->text && it->deadline < spare->deadline))
            spare = it;
    return spare;
}

static void start_delivery(Offer *offer, Delivery delivery)
{
    xcb_connection_t *server = offer->link->server;
    Delivery *place = delivery_to(offer, delivery.window, delivery.property);
    place = place ? place : spare_delivery(offer);
    release(&place->text);
    *place = delivery;
    if (place->text->size <= part_size(offer)) {
        send_part(offer, place);
        release(&place->text);
        return;
    }
    xcb_change_window_attributes(server, place->window, XCB_CW_EVENT_MASK,
                                 &(uint32_t){XCB_EVENT_MASK_PROPERTY_CHANGE});
    xcb_change_property(server, XCB_PROP_MODE_REPLACE, place->window, place->property,
                        offer->link->incr, 32, 1, &(uint32_t){(uint32_t)place->text->size});
    place->deadline = system_clock() + PATIENCE_SECONDS;
}

/* With a user added, or NULL. STRING stands for Latin-1. */
static SharedText *text_as(SharedText *text, xcb_atom_t type)
{
    if (type != XCB_ATOM_STRING) {
        text->users++;
        return text;
    }
    char *latin = SDL_iconv_string("ISO-8859-1", "UTF-8", text->bytes, text->size + 1);
    SharedText *converted = latin ? shared_text_new(latin) : NULL;
    SDL_free(latin);
    return converted;
}

static bool serve(Offer *offer, xcb_window_t window, xcb_atom_t property, xcb_atom_t target)
{
    const X11Link *link = offer->link;
    const xcb_atom_t targets[] = {link->targets, link->utf8_string, link->plain_utf8,
                                  link->text,    link->plain_text,  XCB_ATOM_STRING};
    bool is_known = false;
    for (int i = 0; i < LENGTH(targets); i++)
        is_known |= target == targets[i];
    if (!offer->text || !is_known)
        return false;
    if (target == link->targets) {
        xcb_change_property(link->server, XCB_PROP_MODE_REPLACE, window, property, XCB_ATOM_ATOM,
                            32, LENGTH(targets), targets);
        return true;
    }
    xcb_atom_t type = target == link->text ? link->utf8_string : target;
    SharedText *text = text_as(offer->text, type);
    if (text)
        start_delivery(offer,
                       (Delivery){text, .window = window, .property = property, .type = type});
    return text != NULL;
}

static void take_request(Offer *offer, const xcb_selection_request_event_t *request)
{
    xcb_atom_t property = request->property ? request->property : request->target;
    bool is_served = serve(offer, request->requestor, property, request->target);
    union {
        char bytes[32]; /* what the server reads, whatever the event */
        xcb_selection_notify_event_t notice;
    } reply = {{0}};
    reply.notice = (xcb_selection_notify_event_t){.response_type = XCB_SELECTION_NOTIFY,
                                                  .time = request->time,
                                                  .requestor = request->requestor,
                                                  .selection = request->selection,
                                                  .target = request->target,
                                                  .property = is_served ? property : XCB_NONE};
    xcb_send_event(offer->link->server, false, request->requestor, 0, reply.bytes);
}

void offer_take_event(Offer *offer, const xcb_generic_event_t *event)
{
    int kind = x11_event_kind(event);
    if (kind == XCB_SELECTION_REQUEST) {
        take_request(offer, (const xcb_selection_request_event_t *)event);
    } else if (kind == XCB_SELECTION_CLEAR && !offer_standing(offer)) { /* it may be old news */
        release(&offer->text);
    } else if (kind == XCB_PROPERTY_NOTIFY) {
        const xcb_property_notify_event_t *change = (const xcb_property_notify_event_t *)event;
        Delivery *delivery = delivery_to(offer, change->window, change->atom);
        if (delivery && change->state == XCB_PROPERTY_DELETE)
            send_part(offer, delivery);
    }
}

bool offer_check_time(Offer *offer)
{
    bool is_busy = false;
    for (int i = 0; i < LENGTH(offer->deliveries); i++) {
        if (system_clock() > offer->deliveries[i].deadline)
            release(&offer->deliveries[i].text);
        is_busy |= offer->deliveries[i].text != NULL;
    }
    return is_busy;
}

void offer_clear(Offer *offer)
{
    release(&offer->text);
    for (int i = 0; i < LENGTH(offer->deliveries); i++)
        release(&offer->deliveries[i].text);
}
