/* A thread for the small jobs that touch the disk, so that its owner never waits for one. They are
 * done in the order in which they were posted. These calls are for the owner's thread. */
#pragma once

#include "core/base/task.h"

typedef struct Background Background;

/* A job is a struct with what the work needs, and room for what it finds. */
typedef struct {
    size_t size;
    /* On the background thread. False if there is nothing to finish. */
    bool (*work)(void *job, Task *task);
    /* Optional, on the owner's thread. */
    void (*finish)(void *job, void *client);
    /* Optional. Frees what the job holds, whether or not it was done, on either thread. */
    void (*clean_up)(void *job);
    bool is_awaited; /* what the player does next may depend on it */
} JobKind;

/* `wake` is called on the background thread when there is a job to finish. */
Background *background_start(void (*wake)(void *context), void *context, Error *error);

/* Does the work that is left, but finishes none of it. */
void background_stop(Background *background);

/* Copies the job. False if there is no memory. */
bool background_post(Background *background, const JobKind *kind, const void *job, void *client);

/* For a client that is going away: its jobs are stopped, and never finished. */
void background_forget(Background *background, const void *client);

/* Finishes the jobs that are done. */
void background_deliver(Background *background);

bool background_is_idle(Background *background);
bool background_is_awaited(Background *background);
