#include "core/session/session.h"

#include "core/base/basics.h"
#include "core/base/str.h"
#include "core/os/system.h"
#include "core/os/thread.h"

#include <stdlib.h>

#define BUSY_AFTER 0.15 /* seconds before work counts as long */
#define BUSY_FRAME_SECONDS 0.1

/* A request or a notice in a queue. */
typedef struct Letter {
    struct Letter *next;
    uint64_t serial, requests_done; /* a notice waits for a frame that has got this far */
    union {
        Request request;
        Notice notice;
    };
    char text[];
} Letter;

typedef struct {
    Letter *first, *last;
} Queue;

struct Session {
    Thread *thread;
    void (*wake)(void *context);
    void *context;
    bool leaves_work; /* the owner's */
    atomic_bool closing, cancelled, has_requests, has_new_view;

    /* Guarded by the monitor. Of the three frames, the owner has one and the game draws another. */
    Monitor *monitor;
    Queue requests, notices;
    uint64_t requests_sent;
    const Frame *shown; /* the owner's */
    View view;
    Frame *ready;
    bool is_ready_new;

    /* The game's thread only. */
    Table table;
    Frame *drawing;
    const Request *current; /* NULL while the game just runs */
    uint64_t serial, requests_done;
    bool is_shown; /* the last frame is up to date */
    double work_began, last_frame, next_frame;

    Frame frames[3];
};

static void enqueue(Queue *queue, Letter *letter)
{
    *(queue->first ? &queue->last->next : &queue->first) = letter;
    queue->last = letter;
}

static Letter *dequeue(Queue *queue)
{
    Letter *letter = queue->first;
    if (letter)
        queue->first = letter->next;
    return letter;
}

static void free_request(Letter *letter)
{
    catalog_release(letter->request.catalog);
    notes_free(&letter->request.notes);
    free(letter);
}

static void publish(Session *session, const char *busy, double progress)
{
    double start = system_clock();
    monitor_enter(session->monitor);
    View view = session->view;
    session->has_new_view = false;
    monitor_leave(session->monitor);

    Frame *frame = session->drawing;
    frame_capture(frame, session->table.game, view);
    frame->serial = ++session->serial;
    frame->requests_done = session->requests_done;
    frame->is_hyperspeed = frame->is_running && session->table.pacer.is_hyperspeed;
    frame->leap = session->table.pacer.batch;
    frame->rate = session->table.pacer.rate;
    frame->busy = busy;
    frame->is_saving = session->current && session->current->kind == REQUEST_SAVE;
    frame->progress = progress;

    monitor_enter(session->monitor);
    session->drawing = session->ready;
    session->ready = frame;
    session->is_ready_new = true;
    monitor_leave(session->monitor);
    session->wake(session->context);

    /* Frames get at most half of the time, however slow they are to make. */
    session->last_frame = start;
    session->next_frame = start + MAX(FRAME_SECONDS, 2 * (system_clock() - start));
}

static void notify(Session *session, NoticeKind kind, const Error *error, Answer answer)
{
    Letter *letter = calloc(1, sizeof *letter);
    if (!letter) {
        answer_free(&answer);
        return;
    }
    letter->notice.answer = answer;
    letter->notice.number = session->current ? session->current->number : 0;
    letter->serial = session->serial + 1;
    letter->requests_done = session->requests_done + (session->current != NULL);
    letter->notice.kind = kind;
    letter->notice.request = session->current ? session->current->kind : REQUEST_STEP;
    letter->notice.cause = error->kind;
    str_copy(letter->notice.text, sizeof letter->notice.text, error->message);
    monitor_enter(session->monitor);
    enqueue(&session->notices, letter);
    monitor_leave(session->monitor);
}

static void warn(void *context, const char *message)
{
    Error warning;
    error_set(&warning, "%s", message);
    notify(context, NOTICE_WARNING, &warning, (Answer){0});
    ((Session *)context)->is_shown = false; /* it travels with a frame */
}

/* Keeps the picture alive during long work. Mere running gives way to any request. */
static bool poll(void *context, double progress)
{
    Session *session = context;
    double now = system_clock();
    bool is_long = now - session->work_began > BUSY_AFTER;
    if (now >= session->next_frame &&
        (session->has_new_view || (is_long && now - session->last_frame > BUSY_FRAME_SECONDS)))
        publish(session,
                is_long && session->current ? request_activity(session->current->kind) : NULL,
                progress);
    return !session->closing && !(session->current ? session->cancelled : session->has_requests);
}

static Task begin_work(Session *session, const Request *request)
{
    session->current = request;
    session->cancelled = session->is_shown = false;
    session->work_began = system_clock();
    return (Task){.poll = poll, .warn = warn, .context = session};
}

static void perform(Session *session, Letter *letter)
{
    Task task = begin_work(session, &letter->request);
    Answer answer = {0};
    if (request_perform(&letter->request, &session->table, &answer, &task))
        notify(session, NOTICE_DONE, &(Error){0}, answer);
    else
        notify(session, task.error.kind == ERROR_STOPPED ? NOTICE_CANCELLED : NOTICE_FAILED,
               &task.error, answer);
    session->current = NULL;
    session->requests_done++;
    free_request(letter);
}

static void run(Session *session)
{
    Game *game = session->table.game;
    int64_t generations =
        game_is_running(game) ? pacer_next(&session->table.pacer, system_clock()) : 0;
    if (!generations)
        return;
    Task task = begin_work(session, NULL);
    int64_t before = world_generation(game_board(game)->pattern.world);
    Pace pace = session->table.pacer.is_hyperspeed ? PACE_LEAP : PACE_STEADY;
    if (!game_advance(game, generations, pace, &task) && task.error.kind != ERROR_STOPPED &&
        !(task.error.kind == ERROR_MEMORY && game_make_room(game))) {
        game_set_running(game, false);
        error_prefix(&task.error, "Paused");
        notify(session, NOTICE_FAILED, &task.error, (Answer){0});
    }
    pacer_played(&session->table.pacer, world_generation(game_board(game)->pattern.world) - before,
                 session->work_began, system_clock());
}

static double sooner(double wait, double other)
{
    return wait < 0 ? other : MIN(wait, other);
}

/* Sleeps until there is a request, a frame to make, a generation to play or work to autosave. */
static Letter *await_work(Session *session)
{
    Table *table = &session->table;
    double wait =
        autosave_tend(&table->autosave, table->game, &(Task){.warn = warn, .context = session});
    monitor_enter(session->monitor);
    double now = system_clock();
    if (game_is_running(table->game))
        wait = sooner(wait, pacer_wait(&table->pacer, now));
    if (!session->is_shown || session->has_new_view)
        wait = sooner(wait, MAX(session->next_frame - now, 0));
    if (wait != 0 && !session->requests.first && !session->closing)
        monitor_wait(session->monitor, wait);
    Letter *letter = dequeue(&session->requests);
    session->has_requests = session->requests.first != NULL;
    monitor_leave(session->monitor);
    return letter;
}

static void serve(void *context)
{
    Session *session = context;
    while (!session->closing) {
        Letter *letter = await_work(session);
        if (letter)
            perform(session, letter);
        else
            run(session);
        /* What a request has done is shown before the game runs on, which may take a while. */
        bool is_awaited = letter && !session->has_requests &&
                          game_is_running(session->table.game) && session->table.pacer.speed == 0;
        if ((!session->is_shown || session->has_new_view) &&
            (is_awaited || system_clock() >= session->next_frame)) {
            publish(session, NULL, PROGRESS_UNKNOWN);
            session->is_shown = true;
        }
    }
}

Session *session_start(Game *game, void (*wake)(void *context), void *context, Error *error)
{
    Session *session = calloc(1, sizeof *session);
    if (!session) {
        game_free(game);
        error_set_memory(error);
        return NULL;
    }
    session->table.game = game;
    session->wake = wake;
    session->context = context;
    session->is_shown = true;
    session->drawing = &session->frames[0];
    session->ready = &session->frames[1];
    session->shown = &session->frames[2];
    session->monitor = monitor_new();
    session->thread = session->monitor ? thread_start(serve, session) : NULL;
    if (session->thread)
        return session;
    session_stop(session);
    error_set(error, "cannot start a thread for the game");
    return NULL;
}

void session_stop(Session *session)
{
    if (!session)
        return;
    if (session->thread) {
        monitor_enter(session->monitor);
        session->closing = true;
        monitor_notify(session->monitor);
        monitor_leave(session->monitor);
        thread_join(session->thread);
    }
    while (session->requests.first)
        free_request(dequeue(&session->requests));
    for (Letter *letter; (letter = dequeue(&session->notices)); free(letter))
        answer_free(&letter->notice.answer);
    for (int i = 0; i < LENGTH(session->frames); i++)
        frame_free(&session->frames[i]);
    if (session->leaves_work)
        autosave_leave(&session->table.autosave, session->table.game);
    else
        autosave_end(&session->table.autosave);
    game_free(session->table.game);
    monitor_free(session->monitor);
    free(session);
}

void session_leave_work(Session *session)
{
    session->leaves_work = true;
}

uint64_t session_send(Session *session, Request request)
{
    const char *text = request.text ? request.text : "";
    Letter *letter = calloc(1, sizeof *letter + strlen(text) + 1);
    Error ignored;
    if (!letter || !notes_copy(&request.notes, &request.notes, &ignored)) {
        free(letter);
        return 0;
    }
    letter->request = request;
    if (request.catalog)
        catalog_retain(request.catalog);
    letter->request.text = memcpy(letter->text, text, strlen(text) + 1);
    monitor_enter(session->monitor);
    enqueue(&session->requests, letter);
    uint64_t count = ++session->requests_sent;
    session->has_requests = true;
    monitor_notify(session->monitor);
    monitor_leave(session->monitor);
    return count;
}

void session_cancel(Session *session)
{
    session->cancelled = true;
}

void session_look_at(Session *session, View view)
{
    monitor_enter(session->monitor);
    if (!frame_same_view(session->view, view)) {
        session->view = view;
        session->has_new_view = true;
        monitor_notify(session->monitor);
    }
    monitor_leave(session->monitor);
}

bool session_take_frame(Session *session, Frame **frame)
{
    monitor_enter(session->monitor);
    Frame *owned = *frame ? *frame : &session->frames[2];
    bool is_new = session->is_ready_new;
    *frame = is_new ? session->ready : owned;
    if (is_new)
        session->ready = owned;
    session->is_ready_new = false;
    session->shown = *frame;
    monitor_leave(session->monitor);
    return is_new;
}

bool session_take_notice(Session *session, Notice *notice)
{
    monitor_enter(session->monitor);
    Letter *letter = session->notices.first;
    bool is_due = letter && letter->serial <= session->shown->serial &&
                  letter->requests_done <= session->shown->requests_done;
    letter = is_due ? dequeue(&session->notices) : NULL;
    monitor_leave(session->monitor);
    if (!letter)
        return false;
    *notice = letter->notice;
    free(letter);
    return true;
}
