#include "core/os/thread.h"
#include "frontend/desktop/posix/x11_link.h"
#include "frontend/ui/field.h"
#include "tests/desktop/display.h"
#include "tests/support/test.h"

#include <SDL.h>
#include <stdlib.h>

#define MB ((size_t)1 << 20)
#define XCLIP "xclip -selection clipboard "

static Clipboard *clipboard;
static SDL_sem *wakes;
static Error error;

static void wake(void *unused)
{
    (void)unused;
    SDL_SemPost(wakes);
}

static void open_clipboard(void)
{
    wakes = SDL_CreateSemaphore(0);
    clipboard = clipboard_open(wake, NULL, &error);
    ck_assert_msg(clipboard, "%s", error.message);
}

static void start(void)
{
    display_start_with_sdl();
    open_clipboard();
}

/* The text or else the error's message, valid until the next call. */
static const char *answer(void)
{
    static char *text;
    free(text);
    do
        SDL_SemWait(wakes);
    while (!clipboard_take(clipboard, &text, &error));
    return text ? text : error.message;
}

static const char *paste(void)
{
    clipboard_ask(clipboard);
    return answer();
}

/* Its own paste shows that the text is on offer. */
static void copy(const char *text)
{
    ck_assert(clipboard_put(clipboard, text, &error));
    ck_assert(strcmp(paste(), text) == 0);
}

/* A program that is played by hand, to stop where others go on. */
typedef struct {
    X11Link link;
    xcb_window_t window;
} Peer;

static Peer peer_start(void)
{
    Peer peer;
    ck_assert(x11_link_open(&peer.link));
    peer.window = x11_link_new_window(&peer.link);
    return peer;
}

static xcb_window_t owner(const Peer *peer)
{
    xcb_get_selection_owner_reply_t *reply = xcb_get_selection_owner_reply(
        peer->link.server, xcb_get_selection_owner(peer->link.server, peer->link.clipboard), NULL);
    xcb_window_t window = reply->owner;
    free(reply);
    return window;
}

/* For the caller to free. */
static void *peer_await(const Peer *peer, int kind)
{
    xcb_flush(peer->link.server);
    for (;;) {
        xcb_generic_event_t *event = xcb_wait_for_event(peer->link.server);
        if (x11_event_kind(event) == kind)
            return event;
        free(event);
    }
}

static void peer_ask(const Peer *peer)
{
    xcb_convert_selection(peer->link.server, peer->window, peer->link.clipboard,
                          peer->link.utf8_string, XCB_ATOM_PRIMARY, XCB_CURRENT_TIME);
    free(peer_await(peer, XCB_SELECTION_NOTIFY));
}

/* Adds the next part to a file. False after the last. */
static bool peer_take_part(const Peer *peer, FILE *file)
{
    xcb_connection_t *server = peer->link.server;
    for (;;) {
        xcb_get_property_reply_t *part = xcb_get_property_reply(
            server, xcb_get_property(server, true, peer->window, XCB_ATOM_PRIMARY, 0, 0, 1 << 24),
            NULL);
        bool is_part = part->format == 8, goes_on = is_part && fwrite(xcb_get_property_value(part),
                                                                      1, part->value_len, file) > 0;
        free(part);
        if (is_part)
            return goes_on;
        free(peer_await(peer, XCB_PROPERTY_NOTIFY));
    }
}

static void peer_reply(const Peer *peer, const xcb_selection_request_event_t *request,
                       xcb_atom_t type, const char *bytes)
{
    union {
        char bytes[32];
        xcb_selection_notify_event_t notice;
    } reply = {.notice = {XCB_SELECTION_NOTIFY, .requestor = request->requestor,
                          .target = request->target, .property = bytes ? request->property : 0}};
    if (bytes)
        xcb_change_property(peer->link.server, XCB_PROP_MODE_REPLACE, request->requestor,
                            request->property, type, 8, (uint32_t)strlen(bytes), bytes);
    xcb_send_event(peer->link.server, false, request->requestor, 0, reply.bytes);
    owner(peer); /* which waits for the server */
}

static Peer peer_start_owning(void)
{
    Peer peer = peer_start();
    xcb_set_selection_owner(peer.link.server, peer.window, peer.link.clipboard, XCB_CURRENT_TIME);
    ck_assert(owner(&peer) == peer.window);
    return peer;
}

static void copy_in_xclip(const char *bytes, size_t size)
{
    Peer peer = peer_start();
    xcb_window_t before = owner(&peer);
    write_bytes("copied", bytes, size);
    program_start("exec " XCLIP "-quiet copied 2>/dev/null");
    while (owner(&peer) == before)
        thread_sleep(0.005);
    x11_link_close(&peer.link);
}

static bool xclip_pastes(const char *text)
{
    write_file("expected", text);
    return program_succeeds(program_start(XCLIP "-o | cmp - expected"));
}

static const size_t sizes[] = {1, MB, MB + 1, 20 * MB, CLIPBOARD_LIMIT_MB *MB};

TEST(texts_up_to_the_limit_cross_both_ways)
{
    start();
    for (int i = 0; i < LENGTH(sizes); i++) {
        const char *text = long_text(sizes[i]);
        copy(text);
        ck_assert(xclip_pastes(text));
        copy("something else");
        copy_in_xclip(text, sizes[i]);
        ck_assert(strcmp(paste(), text) == 0);
    }
    clipboard_close(clipboard);
}

TEST(a_text_past_the_limit_is_refused_and_harms_nobody)
{
    start();
    const char *text = long_text(CLIPBOARD_LIMIT_MB * MB + 1);
    copy("kept");
    ck_assert(!clipboard_put(clipboard, text, &error));
    assert_contains(error.message, "limit of 64 MB");
    ck_assert(xclip_pastes("kept"));
    text = long_text((CLIPBOARD_LIMIT_MB + 3) * MB);
    copy_in_xclip(text, strlen(text));
    ck_assert_str_eq(paste(), "the clipboard holds more than the limit of 64 MB");
    ck_assert(xclip_pastes(text));
}

TEST(nothing_and_binary_data_are_not_text)
{
    start();
    ck_assert_str_eq(paste(), "the clipboard holds no text");
    copy_in_xclip("3o$\0003o!", 7);
    ck_assert_str_eq(paste(), "the clipboard holds no text");
    copy_in_xclip("3o!", 4);
    ck_assert_str_eq(paste(), "3o!");
}

TEST(older_programs_get_and_give_latin_1)
{
    start();
    copy("été");
    ck_assert(program_succeeds(program_start(
        XCLIP "-o -t STRING >latin && " XCLIP "-o -t TEXT >text && " XCLIP "-o -t TARGETS >all")));
    ck_assert_str_eq(read_file("latin"), "\xE9t\xE9");
    ck_assert_str_eq(read_file("text"), "été");
    assert_contains(read_file("all"), "UTF8_STRING\n");
    ck_assert(!program_succeeds(program_start(XCLIP "-o -t image/png 2>/dev/null")));

    Peer peer = peer_start_owning();
    clipboard_ask(clipboard);
    for (int i = 0; i < 2; i++) {
        xcb_selection_request_event_t *request = peer_await(&peer, XCB_SELECTION_REQUEST);
        peer_reply(&peer, request, XCB_ATOM_STRING,
                   request->target == XCB_ATOM_STRING ? "\xE0 la" : NULL);
        free(request);
    }
    ck_assert_str_eq(answer(), "à la");
    x11_link_close(&peer.link);
}

TEST(askers_that_stall_or_die_hold_up_nobody)
{
    start();
    const char *text = long_text(3 * MB);
    copy(text);
    for (int i = 0; i < 20; i++) {
        Peer dying = peer_start();
        peer_ask(&dying);
        xcb_delete_property(dying.link.server, dying.window, XCB_ATOM_PRIMARY);
        xcb_flush(dying.link.server);
        x11_link_close(&dying.link);
    }
    Peer slow = peer_start();
    FILE *file = fopen("slow", "wb");
    peer_ask(&slow);
    ck_assert(peer_take_part(&slow, file));
    ck_assert(xclip_pastes(text));
    copy("a newer text");
    while (peer_take_part(&slow, file))
        continue;
    fclose(file);
    ck_assert(program_succeeds(program_start("cmp slow expected")));
    x11_link_close(&slow.link);
    clipboard_close(clipboard);
}

TEST_EACH(an_owner_that_stalls_or_dies_midway_is_given_up, 2)
{
    start();
    Peer peer = peer_start_owning();
    clipboard_ask(clipboard);
    xcb_selection_request_event_t *request = peer_await(&peer, XCB_SELECTION_REQUEST);
    char *text;
    ck_assert(!clipboard_take(clipboard, &text, &error));
    if (_i) {
        peer_reply(&peer, request, peer.link.incr, "");
        x11_link_close(&peer.link);
    }
    ck_assert_str_eq(answer(), "the clipboard belongs to a program that does not answer");
    if (!_i) {
        clipboard_ask(clipboard);
        xcb_selection_request_event_t *next = peer_await(&peer, XCB_SELECTION_REQUEST);
        peer_reply(&peer, request, peer.link.utf8_string, "too late");
        peer_reply(&peer, next, peer.link.utf8_string, "in time");
        ck_assert_str_eq(answer(), "in time");
        free(next);
        x11_link_close(&peer.link);
    }
    free(request);
    copy("and it works again");
}

TEST(only_the_latest_question_is_answered)
{
    start();
    Peer peer = peer_start_owning();
    clipboard_ask(clipboard);
    xcb_selection_request_event_t *request = peer_await(&peer, XCB_SELECTION_REQUEST);
    ck_assert(clipboard_put(clipboard, "new", &error));
    clipboard_ask(clipboard);
    peer_reply(&peer, request, peer.link.utf8_string, "old");
    ck_assert_str_eq(answer(), "new");
    free(request);
    x11_link_close(&peer.link);
}

TEST(other_drivers_use_the_clipboard_of_sdl)
{
    setenv("SDL_VIDEODRIVER", "dummy", true);
    ck_assert(SDL_Init(SDL_INIT_VIDEO) == 0);
    open_clipboard();
    ck_assert_str_eq(paste(), "the clipboard holds no text");
    copy("3o!");
    ck_assert(SDL_HasClipboardText());
    clipboard_close(clipboard);
}

/* One pass over a field that has the focus, with Ctrl and a key if one is given. */
static void show_field(Field *field, SDL_Keycode key)
{
    static Ui ui;
    if (!ui.fonts)
        ui = (Ui){.fonts = fonts_open(1, &error), .clipboard = clipboard, .theme = &dark_theme};
    ui.input = (Input){key ? INPUT_KEY : INPUT_NONE, .key = key, .modifiers = MOD_CTRL};
    ui_begin_pass(&ui);
    field_edit(&ui, (Rect){0, 0, 200, 30}, "Name", field);
    ui_end_pass(&ui);
}

static void paste_into(Field *field)
{
    char *text;
    show_field(field, SDLK_v);
    SDL_SemWait(wakes);
    ck_assert(!clipboard_take(clipboard, &text, &error));
    show_field(field, 0);
}

TEST(a_field_shares_the_clipboard_and_takes_what_fits)
{
    start();
    Field field;
    field_set(&field, "B3/S23");
    show_field(&field, SDLK_x);
    ck_assert_str_eq(field.text, "");
    ck_assert_str_eq(paste(), "B3/S23");
    copy("x = 3, y = 1\n3o!");
    paste_into(&field);
    ck_assert_str_eq(field.text, "x = 3, y = 1");

    static char line[5 * MB];
    memset(line, 'o', sizeof line - 1);
    copy_in_xclip(line, strlen(line));
    paste_into(&field);
    ck_assert_str_eq(field.text, "x = 3, y = 1");
    ck_assert(xclip_pastes(line));
}
