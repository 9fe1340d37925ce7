/* The desktop's clipboard, for texts of any size up to the limit. Asking and being answered are two
 * steps, so that the window never waits for another program. Call these on the window's thread. */
#pragma once

#include "core/base/error.h"

enum { CLIPBOARD_LIMIT_MB = 64 };

typedef struct Clipboard Clipboard;

/* Open it after SDL's video, and close it before. `wake` is called on any thread. */
Clipboard *clipboard_open(void (*wake)(void *context), void *context, Error *error);
void clipboard_close(Clipboard *clipboard);

/* Copies the text. Past the limit it fails, and the clipboard keeps what it had. */
bool clipboard_put(Clipboard *clipboard, const char *text, Error *error);

/* A wake follows when the answer has come. An earlier question gets no answer. */
void clipboard_ask(Clipboard *clipboard);

/* True, once, when the answer has come. Then *text is for the caller to free, or else it is NULL
 * and the error says why: there is no text, there is too much, or its owner does not answer. */
bool clipboard_take(Clipboard *clipboard, char **text, Error *error);

/* The same for a widget, whose answer nobody else can take. `asker` is any address of its own. */
void clipboard_ask_as(Clipboard *clipboard, const void *asker);
bool clipboard_take_as(Clipboard *clipboard, const void *asker, char **text, Error *error);
