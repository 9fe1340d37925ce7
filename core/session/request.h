/* An action that has been asked of a session. */
#pragma once

#include "core/session/action.h"

typedef struct Session Session;
typedef struct Request Request;

/* What follows a request. `take` is optional, and returns true if it has dealt with a failure. */
typedef struct {
    bool (*take)(void *context, Request *request);
    void *context;
} Then;

typedef enum { REQUEST_DONE, REQUEST_FAILED, REQUEST_CANCELLED } Outcome;

/* It completes exactly once, in the order of sending. */
struct Request {
    Session *session;
    RequestId id;
    const Action *action;
    Value arguments[MAX_ARGUMENTS + 1];

    Outcome outcome;
    Error error;  /* unless it is done */
    Value result; /* if it is */
};
