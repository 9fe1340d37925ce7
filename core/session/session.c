#include "core/session/session.h"

#include "core/session/server.h"

#include <stdlib.h>

struct Session {
    SessionOwner owner;
    Mailbox mailbox;
    Server *server;

    Frame frames[3], *frame;
    RequestId last_sent, last_completed;
    RequestId last_of_role[ROLE_COUNT];
    int64_t generation_on_show; /* of a running game, or CURRENT_GENERATION */
    bool is_touched;
};

Session *session_start(Game *game, SessionOwner owner, Error *error)
{
    Session *session = calloc(1, sizeof *session);
    if (!session || !(session->mailbox.monitor = monitor_new())) {
        free(session);
        game_free(game);
        error_set_memory(error);
        return NULL;
    }
    session->owner = owner;
    session->mailbox.wake = owner.wake;
    session->mailbox.context = owner.context;
    session->mailbox.ready = &session->frames[0];
    session->frame = &session->frames[1];
    session->generation_on_show = CURRENT_GENERATION;
    session->is_touched = game_board(game)->pattern.world != NULL;
    session->server = server_start(game, &session->mailbox, &session->frames[2], error);
    if (session->server)
        return session;
    monitor_free(session->mailbox.monitor);
    free(session);
    return NULL;
}

void session_close(Session *session, bool keeps_work)
{
    Mailbox *mailbox = &session->mailbox;
    monitor_enter(mailbox->monitor);
    if (!mailbox->is_closing)
        mailbox->keeps_work = keeps_work;
    mailbox->is_closing = true;
    monitor_notify(mailbox->monitor);
    monitor_leave(mailbox->monitor);
}

bool session_has_ended(const Session *session)
{
    return session->mailbox.has_ended;
}

static void pass_on(Session *session, Letter *letter)
{
    Request *request = &letter->request;
    const SessionOwner *owner = &session->owner;
    if (request->action) {
        session->last_completed = request->id;
        bool is_dealt_with = letter->then.take && letter->then.take(letter->then.context, request);
        owner->complete(owner->context, request, is_dealt_with);
    } else {
        owner->warn(owner->context, request->error.message);
    }
    values_free(request->arguments);
    value_free(&request->result);
    free(letter);
}

void session_finish(Session *session)
{
    session_close(session, false);
    if (session->server)
        server_join(session->server);
    session->server = NULL;
    for (Letter *letter; (letter = queue_take(&session->mailbox.replies));)
        pass_on(session, letter);
    for (Letter *letter; (letter = queue_take(&session->mailbox.requests));) {
        letter->request.outcome = REQUEST_CANCELLED;
        pass_on(session, letter);
    }
}

void session_free(Session *session)
{
    if (!session)
        return;
    session_finish(session);
    for (int i = 0; i < LENGTH(session->frames); i++)
        frame_free(&session->frames[i]);
    monitor_free(session->mailbox.monitor);
    free(session);
}

RequestId session_send(Session *session, const Action *action, const Value *arguments, Then then)
{
    Letter *letter = calloc(1, sizeof *letter);
    if (!letter || !values_copy(letter->request.arguments, arguments)) {
        free(letter);
        session->owner.warn(session->owner.context, "The system is out of memory");
        return 0;
    }
    RequestId id = letter->request.id = ++session->last_sent;
    letter->request.session = session;
    letter->request.action = action;
    letter->then = then;
    letter->generation =
        action->means_what_is_shown ? session->generation_on_show : CURRENT_GENERATION;

    bool changes_board = action->role & (ROLE_EDITS | ROLE_PLAYS);
    session->is_touched |= changes_board;
    if (changes_board || action->role == ROLE_OPENS) /* what is on show is out of date */
        session->generation_on_show = CURRENT_GENERATION;
    session->last_of_role[bit_length(action->role) - 1] = id;

    Mailbox *mailbox = &session->mailbox;
    monitor_enter(mailbox->monitor);
    queue_add(&mailbox->requests, letter);
    mailbox->has_requests = true;
    monitor_notify(mailbox->monitor);
    monitor_leave(mailbox->monitor);
    return id;
}

void session_cancel(Session *session, RequestId id)
{
    Mailbox *mailbox = &session->mailbox;
    monitor_enter(mailbox->monitor);
    if (id && id == mailbox->under_way)
        mailbox->cancelled = id;
    for (Letter *letter = mailbox->requests.first; letter; letter = letter->next)
        letter->is_cancelled |= letter->request.id == id;
    monitor_leave(mailbox->monitor);
}

bool session_take_frame(Session *session)
{
    Mailbox *mailbox = &session->mailbox;
    monitor_enter(mailbox->monitor);
    bool is_new = mailbox->is_ready_new;
    if (is_new) {
        Frame *old = session->frame;
        session->frame = mailbox->ready;
        mailbox->ready = old;
    }
    mailbox->is_ready_new = false;
    monitor_leave(mailbox->monitor);
    return is_new;
}

const Frame *session_frame(const Session *session)
{
    return session->frame;
}

/* A warning also waits for the end of its request, so that it comes with the board it is about. */
static Letter *take_reply(Session *session)
{
    Mailbox *mailbox = &session->mailbox;
    monitor_enter(mailbox->monitor);
    Letter *letter = mailbox->replies.first;
    bool is_due = letter && letter->frame <= session->frame->serial &&
                  letter->request.id <= session->frame->last_done;
    letter = is_due ? queue_take(&mailbox->replies) : NULL;
    monitor_leave(mailbox->monitor);
    return letter;
}

void session_deliver(Session *session)
{
    for (Letter *letter; (letter = take_reply(session));)
        pass_on(session, letter);
}

bool session_is_behind(const Session *session)
{
    return session->last_completed < session->last_sent || !session->frame->serial;
}

bool session_awaits(const Session *session, unsigned roles)
{
    bool awaits = false;
    for (int i = 0; i < ROLE_COUNT; i++)
        awaits |= roles >> i & 1 && session->last_completed < session->last_of_role[i];
    return awaits;
}

bool session_is_touched(const Session *session)
{
    return session->is_touched;
}

void session_show(Session *session, View view)
{
    const Frame *frame = session->frame;
    session->generation_on_show =
        frame->is_running && !session_is_behind(session) ? frame->generation : CURRENT_GENERATION;

    Mailbox *mailbox = &session->mailbox;
    monitor_enter(mailbox->monitor);
    if (mailbox->is_hidden || !frame_same_view(mailbox->view, view)) {
        mailbox->view = view;
        mailbox->has_new_view = true;
        mailbox->is_hidden = false;
        monitor_notify(mailbox->monitor);
    }
    monitor_leave(mailbox->monitor);
}

void session_hide(Session *session)
{
    Mailbox *mailbox = &session->mailbox;
    monitor_enter(mailbox->monitor);
    mailbox->view = (View){0};
    mailbox->is_hidden = true;
    monitor_notify(mailbox->monitor);
    monitor_leave(mailbox->monitor);
}
