/* A game on a thread of its own. Its owner sends requests and collects frames and notices, and
 * never has to wait for it. */
#pragma once

#include "core/session/frame.h"
#include "core/session/request.h"

typedef struct Session Session;

typedef enum { NOTICE_DONE, NOTICE_WARNING, NOTICE_FAILED, NOTICE_CANCELLED } NoticeKind;

/* Each request ends in one notice, after any warnings. A run that fails counts as a Step. */
typedef struct {
    NoticeKind kind;
    RequestKind request;
    int64_t number; /* the request's */
    ErrorKind cause;
    Answer answer; /* for whoever takes the notice to free */
    char text[MESSAGE_SIZE];
} Notice;

/* Takes the game, even on failure. `wake` is called on the game's thread when there is news. */
Session *session_start(Game *game, void (*wake)(void *context), void *context, Error *error);

/* Cancels what is under way, and frees the game and its autosave. */
void session_stop(Session *session);

/* Has session_stop leave unsaved work for the next window, rather than remove it. */
void session_leave_work(Session *session);

/* Copies the request and what it points to. Returns how many have been sent, or 0 if there is no
 * memory. */
uint64_t session_send(Session *session, Request request);

/* Stops the request that is under way. */
void session_cancel(Session *session);

/* What the frames are to show from now on. */
void session_look_at(Session *session, View view);

/* Exchanges *frame for a newer one, if there is one. Start with NULL, which becomes an empty frame.
 * The session owns the frames, and leaves this one alone until the next call. */
bool session_take_frame(Session *session, Frame **frame);

/* A notice comes no sooner than the frame that shows what it tells of. */
bool session_take_notice(Session *session, Notice *notice);
