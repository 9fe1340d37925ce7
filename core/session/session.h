/* A game on a thread of its own. Its owner sends requests, and collects frames and completions, and
 * never has to wait for it. These calls are for the owner's thread, and so are the callbacks. */
#pragma once

#include "core/session/request.h"

typedef struct {
    void (*wake)(void *context); /* on any thread, when there is something to collect */
    void (*warn)(void *context, const char *message);
    void (*complete)(void *context, const Request *request, bool is_dealt_with); /* after `Then` */
    void *context;
} SessionOwner;

/* Takes the game, even on failure. */
Session *session_start(Game *game, SessionOwner owner, Error *error);

/* Has the session end. Edits and saves that have been sent are still done, and the rest is
 * cancelled. Unsaved work stays in its autosave folder only if `keeps_work`. */
void session_close(Session *session, bool keeps_work);
bool session_has_ended(const Session *session);

/* Closes it if need be, waits for its end, and completes what is left. Freeing does this too. */
void session_finish(Session *session);
void session_free(Session *session);

/* Copies the arguments. Returns 0, after a warning, if there is no memory. */
RequestId session_send(Session *session, const Action *action, const Value *arguments, Then then);

/* Stops a request that is under way or still waiting, and no other. */
void session_cancel(Session *session, RequestId id);

/* Takes the latest frame, and returns whether it is new. */
bool session_take_frame(Session *session);

/* The one that was last taken. It stays as it is until the next is. */
const Frame *session_frame(const Session *session);

/* Passes on warnings and completions, each no sooner than the frame that shows what it tells of. */
void session_deliver(Session *session);

/* Whether a request has yet to complete: any, or one in any of some roles. */
bool session_is_behind(const Session *session);
bool session_awaits(const Session *session, unsigned roles);

/* Whether anything that edits or plays has ever been sent. */
bool session_is_touched(const Session *session);

/* Says that the frame is now on show, and what the next should hold. */
void session_show(Session *session, View view);

/* Until it is shown again, the game does not run, and new frames have no cells. Requests go on. */
void session_hide(Session *session);
