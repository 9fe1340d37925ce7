#include "core/rule/build/watcher.h"

#include "core/os/thread.h"
#include "core/os/watch.h"

#include <stdlib.h>

#define LOOK_SECONDS 0.1

struct Watcher {
    Thread *thread;
    Path library;
    void (*wake)(void *context);
    void *context;
    atomic_bool closing;

    /* Guarded by the monitor. */
    Monitor *monitor;
    Rule *followed;
    Path source;
    bool is_source_new;
    WatcherNews news;

    /* The watcher's thread only. */
    Catalog *catalog;
    Watch folders, saves;
};

static bool is_open(void *context, double progress)
{
    (void)progress;
    return !((Watcher *)context)->closing;
}

static void rebuild(Watcher *watcher, WatcherNews *news, Task *task)
{
    monitor_enter(watcher->monitor);
    Path source = watcher->source;
    bool is_new = watcher->is_source_new;
    watcher->is_source_new = false;
    monitor_leave(watcher->monitor);

    if (is_new)
        watcher->saves = watch_from_now(source.text);
    news->has_built = is_new || watch_look(&watcher->saves, watch_state_of(source.text));
    news->is_built =
        news->has_built && rule_build(source.text, watcher->library.text, &news->build, task);
    news->error = task->error;
}

static void check_ahead(Watcher *watcher, Task *task)
{
    monitor_enter(watcher->monitor);
    Rule *rule = watcher->followed ? rule_retain(watcher->followed) : NULL;
    monitor_leave(watcher->monitor);
    if (rule)
        rule_release(catalog_reopen(watcher->catalog, rule, task));
    rule_release(rule);
}

static void rescan(Watcher *watcher, WatcherNews *news, Task *task)
{
    RuleFiles files;
    rule_path_list(catalog_path(watcher->catalog), &files);
    free(files.items);
    /* A module that was built here is known to be whole. */
    bool has_settled = watch_look(&watcher->folders, files.fingerprint) || news->is_built;
    if (!has_settled || files.fingerprint == catalog_fingerprint(watcher->catalog) ||
        !(news->catalog = catalog_rescan(watcher->catalog, task)))
        return;
    catalog_release(watcher->catalog);
    watcher->catalog = catalog_retain(news->catalog);
    check_ahead(watcher, task);
}

static void publish(Watcher *watcher, const WatcherNews *news)
{
    monitor_enter(watcher->monitor);
    Catalog *untaken = watcher->news.catalog;
    if (news->has_built)
        watcher->news = *news;
    watcher->news.catalog = news->catalog ? news->catalog : untaken;
    monitor_leave(watcher->monitor);
    if (news->catalog)
        catalog_release(untaken);
    watcher->wake(watcher->context);
}

static void keep_watch(void *context)
{
    Watcher *watcher = context;
    Task task = {.poll = is_open, .context = watcher};
    while (!watcher->closing) {
        WatcherNews news;
        news.catalog = NULL;
        rebuild(watcher, &news, &task);
        rescan(watcher, &news, &task);
        if (news.catalog || news.has_built)
            publish(watcher, &news);
        monitor_enter(watcher->monitor);
        if (!watcher->closing)
            monitor_wait(watcher->monitor, LOOK_SECONDS);
        monitor_leave(watcher->monitor);
    }
}

Watcher *watcher_start(Catalog *catalog, const char *library, void (*wake)(void *context),
                       void *context, Error *error)
{
    Watcher *watcher = calloc(1, sizeof *watcher);
    if (watcher) {
        watcher->library = path_of(library);
        watcher->wake = wake;
        watcher->context = context;
        watcher->catalog = catalog_retain(catalog);
        watcher->monitor = monitor_new();
        watcher->thread = watcher->monitor ? thread_start(keep_watch, watcher) : NULL;
    }
    if (watcher && watcher->thread)
        return watcher;
    watcher_stop(watcher);
    error_set(error, "cannot start a thread to watch the rules folders");
    return NULL;
}

void watcher_stop(Watcher *watcher)
{
    if (!watcher)
        return;
    if (watcher->thread) {
        monitor_enter(watcher->monitor);
        watcher->closing = true;
        monitor_notify(watcher->monitor);
        monitor_leave(watcher->monitor);
        thread_join(watcher->thread);
    }
    rule_release(watcher->followed);
    catalog_release(watcher->news.catalog);
    catalog_release(watcher->catalog);
    monitor_free(watcher->monitor);
    free(watcher);
}

void watcher_follow(Watcher *watcher, Rule *rule)
{
    monitor_enter(watcher->monitor);
    Rule *old = watcher->followed;
    watcher->followed = rule_retain(rule);
    monitor_leave(watcher->monitor);
    rule_release(old);
}

void watcher_build(Watcher *watcher, const char *source)
{
    monitor_enter(watcher->monitor);
    watcher->source = path_of(source);
    watcher->is_source_new = true;
    monitor_notify(watcher->monitor);
    monitor_leave(watcher->monitor);
}

bool watcher_take_news(Watcher *watcher, WatcherNews *news)
{
    monitor_enter(watcher->monitor);
    bool is_there = watcher->news.catalog || watcher->news.has_built;
    if (is_there)
        *news = watcher->news;
    watcher->news.catalog = NULL;
    watcher->news.has_built = watcher->news.is_built = false;
    monitor_leave(watcher->monitor);
    return is_there;
}
