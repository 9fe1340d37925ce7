/* Ends the window's wait for an event, from anywhere.
 *
 * Other threads must use this, and not SDL_PushEvent. That calls Xlib, which never returns once the
 * display is lost, and the thread that is stuck there could be the one that has work to save. */
#pragma once

#include "core/base/error.h"

/* Start after SDL, and stop before it. */
bool wake_start(Error *error);
void wake_stop(void);

/* Has an SDL_USEREVENT sent, one for any number of calls in a row. It may be called at any time, on
 * any thread, and from a signal's handler. The argument only lets it serve as a callback. */
void wake_window(void *unused);
