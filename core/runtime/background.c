#include "core/runtime/background.h"

#include "core/os/thread.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

typedef struct Entry {
    struct Entry *next;
    const JobKind *kind;
    void *client;
    bool is_done;
    atomic_bool is_forgotten;
    max_align_t job[];
} Entry;

struct Background {
    Thread *thread;
    void (*wake)(void *context);
    void *context;

    /* Guarded by the monitor. The entries that are done come before those that are not. */
    Monitor *monitor;
    Entry *entries;
    bool is_closing;
};

static void free_entry(Entry *entry)
{
    if (entry->kind->clean_up)
        entry->kind->clean_up(entry->job);
    free(entry);
}

static bool is_wanted(void *entry, double progress)
{
    (void)progress;
    return !((Entry *)entry)->is_forgotten;
}

static Entry **next_to_do(Background *background)
{
    Entry **link = &background->entries;
    while (*link && (*link)->is_done)
        link = &(*link)->next;
    return link;
}

/* Entered and left within the monitor. */
static void do_job(Background *background, Entry *entry)
{
    monitor_leave(background->monitor);
    bool has_news = !entry->is_forgotten &&
                    entry->kind->work(entry->job, &(Task){.poll = is_wanted, .context = entry});
    monitor_enter(background->monitor);
    if (has_news)
        entry->is_done = true;
    else
        *next_to_do(background) = entry->next;
    monitor_leave(background->monitor);
    if (has_news)
        background->wake(background->context);
    else
        free_entry(entry);
    monitor_enter(background->monitor);
}

static void serve(void *context)
{
    Background *background = context;
    monitor_enter(background->monitor);
    for (Entry *entry; (entry = *next_to_do(background)) || !background->is_closing;)
        if (entry)
            do_job(background, entry);
        else
            monitor_wait(background->monitor, WAIT_FOREVER);
    monitor_leave(background->monitor);
}

Background *background_start(void (*wake)(void *context), void *context, Error *error)
{
    Background *background = malloc(sizeof *background);
    if (background) {
        *background = (Background){.wake = wake, .context = context, .monitor = monitor_new()};
        if (background->monitor && (background->thread = thread_start(serve, background)))
            return background;
    }
    background_stop(background);
    error_set(error, "cannot start a thread for work on files");
    return NULL;
}

void background_stop(Background *background)
{
    if (!background)
        return;
    if (background->thread) {
        monitor_enter(background->monitor);
        background->is_closing = true;
        monitor_notify(background->monitor);
        monitor_leave(background->monitor);
        thread_join(background->thread);
    }
    for (Entry *entry = background->entries, *next; entry; entry = next) {
        next = entry->next;
        free_entry(entry);
    }
    monitor_free(background->monitor);
    free(background);
}

bool background_post(Background *background, const JobKind *kind, const void *job, void *client)
{
    Entry *entry = calloc(1, sizeof *entry + kind->size);
    if (!entry)
        return false;
    entry->kind = kind;
    entry->client = client;
    memcpy(entry->job, job, kind->size);

    monitor_enter(background->monitor);
    Entry **end = &background->entries;
    while (*end)
        end = &(*end)->next;
    *end = entry;
    monitor_notify(background->monitor);
    monitor_leave(background->monitor);
    return true;
}

void background_forget(Background *background, const void *client)
{
    monitor_enter(background->monitor);
    for (Entry *entry = background->entries; entry; entry = entry->next)
        if (entry->client == client)
            entry->is_forgotten = true;
    monitor_leave(background->monitor);
}

static Entry *take_done(Background *background)
{
    monitor_enter(background->monitor);
    Entry *entry = background->entries && background->entries->is_done ? background->entries : NULL;
    if (entry)
        background->entries = entry->next;
    monitor_leave(background->monitor);
    return entry;
}

void background_deliver(Background *background)
{
    for (Entry *entry; (entry = take_done(background)); free_entry(entry))
        if (!entry->is_forgotten && entry->kind->finish)
            entry->kind->finish(entry->job, entry->client);
}

bool background_is_idle(Background *background)
{
    monitor_enter(background->monitor);
    bool is_idle = !background->entries;
    monitor_leave(background->monitor);
    return is_idle;
}

bool background_is_awaited(Background *background)
{
    bool is_awaited = false;
    monitor_enter(background->monitor);
    for (const Entry *entry = background->entries; entry; entry = entry->next)
        is_awaited |= entry->kind->is_awaited && !entry->is_forgotten;
    monitor_leave(background->monitor);
    return is_awaited;
}
