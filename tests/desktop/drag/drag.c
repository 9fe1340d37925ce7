/* Drops something on a window, as a program that speaks XDND does.
 * Usage: drag WINDOW_ID text FILE | drag WINDOW_ID files PATH... | drag WINDOW_ID address URL */
#include "core/os/whole_file.h"

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { XDND_VERSION = 5, PART_SIZE = 1 << 18, PATIENCE_SECONDS = 30 };

static Display *display;
static Window source, target;

static Atom atom(const char *name)
{
    return XInternAtom(display, name, False);
}

static void tell(const char *message, long second, long third, long fifth)
{
    XEvent event = {.xclient = {ClientMessage, .window = target, .message_type = atom(message),
                                .format = 32, .data.l = {(long)source, second, third, 0, fifth}}};
    XSendEvent(display, target, False, NoEventMask, &event);
}

static Bool is_of_type(Display *unused, XEvent *event, XPointer type) // NOLINT(*-non-const-*)
{
    (void)unused;
    return event->type == *(int *)type;
}

/* Other events stay in the queue. */
static XEvent await(int type)
{
    XEvent event;
    XIfEvent(display, &event, is_of_type, (XPointer)&type);
    return event;
}

static void put(const XSelectionRequestEvent *request, const char *bytes, size_t size)
{
    XChangeProperty(display, target, request->property, request->target, 8, PropModeReplace,
                    (const unsigned char *)bytes, (int)size);
}

static void put_parts(const XSelectionRequestEvent *request, Bytes data)
{
    for (size_t sent = 0, size = 1; size;) {
        XPropertyEvent change = await(PropertyNotify).xproperty;
        if (change.atom != request->property || change.state != PropertyDelete)
            continue;
        size = MIN(data.size - sent, (size_t)PART_SIZE);
        put(request, data.data + sent, size);
        sent += size;
    }
}

/* Like GTK, it sends a large text in parts. */
static void deliver(Bytes data)
{
    XSelectionRequestEvent request = await(SelectionRequest).xselectionrequest;
    if (data.size > PART_SIZE) {
        XSelectInput(display, target, PropertyChangeMask);
        XChangeProperty(display, target, request.property, atom("INCR"), 32, PropModeReplace,
                        (const unsigned char *)&(long){(long)data.size}, 1);
    } else {
        put(&request, data.data, data.size);
    }
    XEvent reply = {.xselection = {SelectionNotify, .requestor = target,
                                   .selection = request.selection, .target = request.target,
                                   .property = request.property, .time = request.time}};
    XSendEvent(display, target, False, NoEventMask, &reply);
    if (data.size > PART_SIZE)
        put_parts(&request, data);
}

static bool drop(const char *type, Bytes data)
{
    source = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(display, atom("XdndSelection"), source, CurrentTime);
    tell("XdndEnter", (long)XDND_VERSION << 24, (long)atom(type), None);
    tell("XdndPosition", 0, 0, (long)atom("XdndActionCopy"));
    if (!(await(ClientMessage).xclient.data.l[1] & 1)) /* XdndStatus */
        return false;
    tell("XdndDrop", 0, CurrentTime, 0);
    deliver(data);
    return await(ClientMessage).xclient.data.l[1] & 1; /* XdndFinished */
}

static void write_file_address(FILE *list, const char *path)
{
    Path absolute = file_absolute(path);
    fputs("file://", list);
    for (const unsigned char *c = (const unsigned char *)absolute.text; *c; c++)
        fprintf(list, isalnum(*c) || strchr("/.-_", *c) ? "%c" : "%%%02X", *c);
}

static Bytes list_addresses(char **names, bool are_files)
{
    Bytes bytes = {0};
    FILE *list = open_memstream(&bytes.data, &bytes.size);
    for (; *names; names++) {
        if (are_files)
            write_file_address(list, *names);
        fprintf(list, "%s\r\n", are_files ? "" : *names);
    }
    fclose(list);
    return bytes;
}

int main(int count, char **arguments)
{
    if (count < 4 || !(display = XOpenDisplay(NULL))) {
        fputs("drag needs a display, a window, text or files or address, and what to drop\n",
              stderr);
        return EXIT_FAILURE;
    }
    alarm(PATIENCE_SECONDS);
    target = strtoul(arguments[1], NULL, 0);
    bool is_text = strcmp(arguments[2], "text") == 0;
    Bytes data = {0};
    Error error = {.message = "the window refused the drop"};
    if (!is_text)
        data = list_addresses(arguments + 3, strcmp(arguments[2], "files") == 0);
    bool is_dropped = (!is_text || whole_file_read(arguments[3], &data, &error)) &&
                      drop(is_text ? "text/plain" : "text/uri-list", data);
    if (!is_dropped)
        fprintf(stderr, "%s\n", error.message);
    free(data.data);
    XCloseDisplay(display);
    return is_dropped ? EXIT_SUCCESS : EXIT_FAILURE;
}
