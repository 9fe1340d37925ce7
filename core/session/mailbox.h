/* What the two threads of a session share. session.c is the owner's side, and server.c the game's.
 */
#pragma once

#include "core/os/thread.h"
#include "core/session/request.h"

/* A request, which comes back as its own completion; or, without an action, a warning. */
typedef struct Letter {
    struct Letter *next;
    Request request;
    Then then;
    int64_t generation; /* that it is meant for, or CURRENT_GENERATION */
    bool is_cancelled;
    uint64_t frame; /* the serial of the first frame that may go with it */
} Letter;

typedef struct {
    Letter *first, *last;
} Queue;

static inline void queue_add(Queue *queue, Letter *letter)
{
    letter->next = NULL;
    *(queue->first ? &queue->last->next : &queue->first) = letter;
    queue->last = letter;
}

static inline Letter *queue_take(Queue *queue)
{
    Letter *letter = queue->first;
    if (letter)
        queue->first = letter->next;
    return letter;
}

/* Of the three frames, the owner has one, the game draws another, and the third is ready. */
typedef struct {
    Monitor *monitor;
    void (*wake)(void *context);
    void *context;

    /* Written within the monitor. The game's thread also polls them from outside. */
    atomic_bool has_requests, has_new_view, is_hidden, is_closing, has_ended;
    _Atomic RequestId cancelled; /* the last that was cancelled while under way */

    /* Guarded by the monitor. */
    Queue requests, replies;
    RequestId under_way;
    View view;
    Frame *ready;
    bool is_ready_new, keeps_work;
} Mailbox;
