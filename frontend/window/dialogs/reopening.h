/* The questions that may follow the opening of a pattern: which of several, under which rule if its
 * own is missing, and on which grid if its rule needs one. Each leads to opening it again. */
#pragma once

#include "core/session/request.h"
#include "frontend/window/common/services.h"

/* The first request over again, with the answer in its overrides. */
typedef struct {
    const Session *session; /* which may have ended since */
    const char *action;
    Value arguments[MAX_ARGUMENTS + 1];
} Reopening;

typedef void Reopen(void *client, const Reopening *again);

/* True if it has asked. `rule`, which may be NULL, is the one to offer for a missing one. It takes
 * the request's list of patterns. */
bool reopening_offer(Services *services, Request *request, const Rule *rule, Reopen *reopen,
                     void *client);
