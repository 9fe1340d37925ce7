/* The X11 clipboard, served by a thread of its own. None of these waits for another program. */
#pragma once

#include "frontend/desktop/parcel.h"

typedef struct X11Clipboard X11Clipboard;

/* Called on that thread. It takes over the parcel. */
typedef void X11Answer(void *context, int question, Parcel *parcel);

X11Clipboard *x11_clipboard_open(X11Answer *answer, void *context, Error *error);
void x11_clipboard_close(X11Clipboard *clipboard);

bool x11_clipboard_put(X11Clipboard *clipboard, const char *text, Error *error);

/* `question` is any number but 0, and comes back with the answer. */
void x11_clipboard_ask(X11Clipboard *clipboard, int question);
