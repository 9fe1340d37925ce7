#include "core/session/server.h"

#include "core/os/system.h"

#include <stdlib.h>

#define BUSY_AFTER 0.15 /* seconds before work counts as long */
#define BUSY_FRAME_SECONDS 0.1

struct Server {
    Thread *thread;
    Mailbox *mailbox;
    LiveGame live;

    /* Guarded by the mailbox's monitor. While this thread sleeps, another game's thread that is
     * short of memory may borrow the game. */
    MemoryHolder holder;
    bool is_asleep, is_lent;

    Frame *drawing;
    const Request *current; /* NULL while the game just runs */
    uint64_t serial;
    RequestId last_done;
    bool is_shown; /* the last frame is up to date */
    double work_began, last_frame, next_frame;
};

static void publish(Server *server, bool is_busy, double progress)
{
    Mailbox *mailbox = server->mailbox;
    const Pacer *pacer = &server->live.pacer;
    double start = system_clock();
    monitor_enter(mailbox->monitor);
    View view = mailbox->view;
    mailbox->has_new_view = false;
    monitor_leave(mailbox->monitor);

    Frame *frame = server->drawing;
    frame_capture(frame, server->live.game, view);
    frame->serial = ++server->serial;
    frame->last_done = server->last_done;
    frame->is_hyperspeed = frame->is_running && pacer->is_hyperspeed;
    frame->leap = pacer->batch;
    frame->rate = pacer->rate;
    frame->busy = (Busy){0};
    if (is_busy)
        frame->busy = (Busy){server->current->id, server->current->action->activity, progress,
                             server->current->action->role};

    monitor_enter(mailbox->monitor);
    server->drawing = mailbox->ready;
    mailbox->ready = frame;
    mailbox->is_ready_new = true;
    monitor_leave(mailbox->monitor);
    mailbox->wake(mailbox->context);

    /* Frames get at most half of the time, however slow they are to make. */
    server->last_frame = start;
    server->next_frame = start + MAX(FRAME_SECONDS, 2 * (system_clock() - start));
}

static void reply(Server *server, Letter *letter)
{
    letter->frame = server->serial + 1;
    server->is_shown = false;
    monitor_enter(server->mailbox->monitor);
    queue_add(&server->mailbox->replies, letter);
    monitor_leave(server->mailbox->monitor);
}

static void warn(void *context, const char *message)
{
    Server *server = context;
    Letter *letter = calloc(1, sizeof *letter);
    if (!letter)
        return;
    error_set(&letter->request.error, "%s", message);
    letter->request.id = server->current ? server->current->id : 0;
    reply(server, letter);
}

static bool is_wanted(const Mailbox *mailbox, const Request *request)
{
    return mailbox->cancelled != request->id &&
           (!mailbox->is_closing || request->action->role & ROLES_THAT_FINISH);
}

/* Keeps the picture alive during long work. Mere running gives way to anything else. */
static bool poll(void *context, double progress)
{
    Server *server = context;
    const Mailbox *mailbox = server->mailbox;
    double now = system_clock();
    bool is_long = now - server->work_began > BUSY_AFTER;
    if (now >= server->next_frame &&
        (mailbox->has_new_view || (is_long && now - server->last_frame > BUSY_FRAME_SECONDS)))
        publish(server, is_long && server->current, progress);
    return server->current ? is_wanted(mailbox, server->current)
                           : !mailbox->has_requests && !mailbox->is_hidden && !mailbox->is_closing;
}

static Task begin_work(Server *server, const Request *request)
{
    server->current = request;
    server->is_shown = false;
    server->work_began = system_clock();
    return (Task){.poll = poll, .warn = warn, .context = server};
}

/* What has been edited is autosaved ahead of work that may take long. */
static void autosave_before(Server *server, const Action *action, Task *task)
{
    if (!(action->role & (ROLE_PLAYS | ROLE_READS | ROLE_EXPORTS)))
        return;
    autosave_hurry(&server->live.autosave);
    autosave_tend(&server->live.autosave, server->live.game, task);
}

static void perform(Server *server, Letter *letter)
{
    Request *request = &letter->request;
    Task task = begin_work(server, request);
    request->outcome = REQUEST_CANCELLED;
    if (!letter->is_cancelled && is_wanted(server->mailbox, request)) {
        autosave_before(server, request->action, &task);
        if (action_perform(request->action, request->arguments, letter->generation, &server->live,
                           &request->result, &task))
            request->outcome = REQUEST_DONE;
        else if (task.error.kind != ERROR_STOPPED)
            request->outcome = REQUEST_FAILED;
    }
    request->error = task.error;
    server->current = NULL;
    server->last_done = request->id;
    reply(server, letter);
}

static bool is_running(const Server *server)
{
    return game_is_running(server->live.game) && !server->mailbox->is_hidden;
}

static bool play_on(const Call *call)
{
    int64_t now = world_generation(game_board(call->game)->pattern.world);
    return game_advance(call->game, call->generation + call->arguments[0].number - now,
                        call->live->pacer.is_hyperspeed ? PACE_LEAP : live_game_pace(call->live),
                        call->task);
}

static void run(Server *server)
{
    static const Action running = {"running", {VALUE_NUMBER}, ROLE_PLAYS, .perform = play_on};
    LiveGame *live = &server->live;
    int64_t generations = is_running(server) ? pacer_next(&live->pacer, system_clock()) : 0;
    if (!generations)
        return;
    Task task = begin_work(server, NULL);
    const Pattern *pattern = &game_board(live->game)->pattern;
    int64_t before = world_generation(pattern->world);
    if (!action_perform(&running, ARGS(ARG_NUMBER(generations)), CURRENT_GENERATION, live,
                        &(Value){0}, &task) &&
        task.error.kind != ERROR_STOPPED) {
        game_set_running(live->game, false);
        task_warn(&task, "Paused: %s", task.error.message);
    }
    pacer_played(&live->pacer, world_generation(pattern->world) - before, server->work_began,
                 system_clock());
}

static bool give_back_memory(void *context)
{
    Server *server = context;
    Monitor *monitor = server->mailbox->monitor;
    monitor_enter(monitor);
    bool is_lent = server->is_lent = server->is_asleep;
    monitor_leave(monitor);
    if (!is_lent)
        return false;

    bool has_freed = game_drop_spares(server->live.game);
    monitor_enter(monitor);
    server->is_lent = false;
    monitor_notify(monitor);
    monitor_leave(monitor);
    return has_freed;
}

/* Within the monitor. */
static void sleep_for(Server *server, double seconds)
{
    Mailbox *mailbox = server->mailbox;
    if (mailbox->is_hidden) {
        frame_drop_samples(server->drawing);
        frame_drop_samples(mailbox->ready);
    }
    server->is_asleep = true;
    monitor_wait(mailbox->monitor, seconds);
    while (server->is_lent)
        monitor_wait(mailbox->monitor, WAIT_FOREVER);
    server->is_asleep = false;
}

static double sooner(double wait, double other)
{
    return wait < 0 ? other : MIN(wait, other);
}

/* Sleeps until there is a request, a frame to make, a generation to play or work to autosave. */
static Letter *await_work(Server *server)
{
    Mailbox *mailbox = server->mailbox;
    LiveGame *live = &server->live;
    double wait =
        autosave_tend(&live->autosave, live->game, &(Task){.warn = warn, .context = server});
    monitor_enter(mailbox->monitor);
    double now = system_clock();
    if (is_running(server))
        wait = sooner(wait, pacer_wait(&live->pacer, now));
    if (!server->is_shown || mailbox->has_new_view)
        wait = sooner(wait, MAX(server->next_frame - now, 0));
    if (wait != 0 && !mailbox->requests.first && !mailbox->is_closing)
        sleep_for(server, wait);
    Letter *letter = queue_take(&mailbox->requests);
    mailbox->under_way = letter ? letter->request.id : 0;
    mailbox->has_requests = mailbox->requests.first != NULL;
    monitor_leave(mailbox->monitor);
    return letter;
}

static void end(Server *server)
{
    Mailbox *mailbox = server->mailbox;
    LiveGame *live = &server->live;
    monitor_enter(mailbox->monitor);
    bool keeps_work = mailbox->keeps_work;
    monitor_leave(mailbox->monitor);
    if (keeps_work)
        autosave_leave(&live->autosave, live->game, &(Task){.warn = warn, .context = server});
    else
        autosave_end(&live->autosave);
    game_free(live->game);
    mailbox->has_ended = true;
    mailbox->wake(mailbox->context);
}

static void serve(void *context)
{
    Server *server = context;
    const Mailbox *mailbox = server->mailbox;
    Runtime *runtime = game_runtime(server->live.game);
    runtime_add_holder(runtime, &server->holder);
    while (!mailbox->is_closing || mailbox->has_requests) {
        Letter *letter = await_work(server);
        if (letter)
            perform(server, letter);
        else
            run(server);

        /* What a request has done is shown before the game runs on, which may take a while. */
        bool is_awaited =
            letter && !mailbox->has_requests && is_running(server) && server->live.pacer.speed == 0;
        if ((!server->is_shown || mailbox->has_new_view) &&
            (is_awaited || system_clock() >= server->next_frame)) {
            publish(server, false, PROGRESS_UNKNOWN);
            server->is_shown = true;
        }
    }
    runtime_remove_holder(runtime, &server->holder);
    end(server);
}

Server *server_start(Game *game, Mailbox *mailbox, Frame *drawing, Error *error)
{
    Server *server = calloc(1, sizeof *server);
    if (server) {
        server->mailbox = mailbox;
        server->live = (LiveGame){game, .pacer.step = 1};
        server->holder = (MemoryHolder){give_back_memory, .context = server};
        server->drawing = drawing;
        server->thread = thread_start(serve, server);
    }
    if (server && server->thread)
        return server;
    game_free(game);
    free(server);
    error_set(error, "cannot start a thread for the game");
    return NULL;
}

void server_join(Server *server)
{
    thread_join(server->thread);
    free(server);
}
