#include "frontend/desktop/posix/x11_clipboard.h"

#include "core/os/thread.h"
#include "frontend/desktop/posix/x11_fetch.h"
#include "frontend/desktop/posix/x11_offer.h"

#include <fcntl.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum { BUSY_MILLISECONDS = 250 };

struct X11Clipboard {
    X11Answer *answer;
    void *context;
    Thread *thread;

    /* What the window's thread wants. A byte in the pipe says that there is news. */
    int bell[2];
    SharedText *_Atomic text_to_offer;
    atomic_int next_question;
    atomic_bool is_closing;

    X11Link link;
    Offer offer;
    Fetch fetch;
    int question; /* that the fetch is for */
};

static void ring(X11Clipboard *clipboard)
{
    if (write(clipboard->bell[1], "", 1) < 0)
        return; /* the pipe is full, which is just as loud */
}

static void hand_over(X11Clipboard *clipboard)
{
    clipboard->answer(clipboard->context, clipboard->question, &clipboard->fetch.parcel);
    clipboard->fetch.parcel = (Parcel){0};
}

/* A question waits for the fetch before it to end, which leaves no owner in mid-delivery. It is
 * read first, so that it never overtakes a text that was put before it. */
static void take_wishes(X11Clipboard *clipboard)
{
    int question = clipboard->fetch.window ? 0 : atomic_exchange(&clipboard->next_question, 0);
    SharedText *text = atomic_exchange(&clipboard->text_to_offer, NULL);
    if (text)
        offer_make(&clipboard->offer, text);
    if (!question)
        return;
    clipboard->question = question;
    const SharedText *own = offer_standing(&clipboard->offer);
    if (own) {
        parcel_add(&clipboard->fetch.parcel, own->bytes, own->size);
        hand_over(clipboard);
    } else {
        fetch_start(&clipboard->fetch);
    }
}

static void await_news(X11Clipboard *clipboard, bool is_busy)
{
    xcb_connection_t *server = clipboard->link.server;
    struct pollfd sources[] = {{clipboard->bell[0], POLLIN, 0},
                               {xcb_get_file_descriptor(server), POLLIN, 0}};
    poll(sources, xcb_connection_has_error(server) ? 1 : 2, is_busy ? BUSY_MILLISECONDS : -1);
    for (char rings[64]; read(clipboard->bell[0], rings, sizeof rings) > 0;)
        continue;
}

static void serve(void *context)
{
    X11Clipboard *clipboard = context;
    while (!clipboard->is_closing) {
        if (fetch_check_time(&clipboard->fetch))
            hand_over(clipboard);
        take_wishes(clipboard);
        bool is_busy = offer_check_time(&clipboard->offer) || clipboard->fetch.window;
        xcb_flush(clipboard->link.server);
        xcb_generic_event_t *event = xcb_poll_for_event(clipboard->link.server);
        if (!event) {
            await_news(clipboard, is_busy);
            continue;
        }
        offer_take_event(&clipboard->offer, event);
        if (fetch_take_event(&clipboard->fetch, event))
            hand_over(clipboard);
        free(event);
    }
}

X11Clipboard *x11_clipboard_open(X11Answer *answer, void *context, Error *error)
{
    X11Clipboard *clipboard = malloc(sizeof *clipboard);
    if (!clipboard) {
        error_set_memory(error);
        return NULL;
    }
    *clipboard = (X11Clipboard){answer, context, .bell = {-1, -1}, .offer.link = &clipboard->link,
                                .fetch.link = &clipboard->link};
    if (x11_link_open(&clipboard->link) && pipe2(clipboard->bell, O_CLOEXEC | O_NONBLOCK) == 0)
        clipboard->thread = thread_start(serve, clipboard);
    if (clipboard->thread)
        return clipboard;
    error_set(error, "cannot connect to the display's clipboard");
    x11_clipboard_close(clipboard);
    return NULL;
}

void x11_clipboard_close(X11Clipboard *clipboard)
{
    if (clipboard->thread) {
        clipboard->is_closing = true;
        ring(clipboard);
        thread_join(clipboard->thread);
    }
    for (int i = 0; i < 2 && clipboard->bell[i] >= 0; i++)
        close(clipboard->bell[i]);
    free(clipboard->text_to_offer);
    offer_clear(&clipboard->offer);
    parcel_clear(&clipboard->fetch.parcel);
    x11_link_close(&clipboard->link);
    free(clipboard);
}

bool x11_clipboard_put(X11Clipboard *clipboard, const char *text, Error *error)
{
    SharedText *copy = shared_text_new(text);
    if (!copy)
        return fail_memory(error);
    free(atomic_exchange(&clipboard->text_to_offer, copy));
    ring(clipboard);
    return true;
}

void x11_clipboard_ask(X11Clipboard *clipboard, int question)
{
    clipboard->next_question = question;
    ring(clipboard);
}
