#include "core/runtime/watcher.h"

#include "core/os/thread.h"
#include "core/os/watch.h"

#include <stdlib.h>

#define LOOK_SECONDS 0.1

typedef struct {
    Path path;
    Watch saves;
} Source;

struct Watcher {
    Thread *thread;
    Runtime *runtime;
    Path library;
    void (*wake)(void *context);
    void *context;
    atomic_bool is_closing;

    /* Guarded by the monitor. */
    Monitor *monitor;
    Rule *followed[MAX_FOLLOWED_RULES]; /* NULL after the last */
    Path asked[MAX_WATCHED_SOURCES];    /* the sources that have yet to be taken up */
    int asked_count;
    BuildReport report;
    bool has_report;

    /* The watcher's thread only. */
    Source sources[MAX_WATCHED_SOURCES];
    size_t sources_added;
    uint64_t last_fingerprint;
};

static bool is_open(void *context, double progress)
{
    (void)progress;
    return !((Watcher *)context)->is_closing;
}

static Source *add_source(Watcher *watcher, Path path)
{
    Source *source = watcher->sources;
    while (source < watcher->sources + MAX_WATCHED_SOURCES &&
           strcmp(source->path.text, path.text) != 0)
        source++;
    if (source == watcher->sources + MAX_WATCHED_SOURCES)
        source = &watcher->sources[watcher->sources_added++ % MAX_WATCHED_SOURCES];
    *source = (Source){path, watch_from_now(path.text)};
    return source;
}

/* A source that is new or has been saved. None is due until the last report has been taken. */
static const Source *source_due(Watcher *watcher)
{
    monitor_enter(watcher->monitor);
    bool has_report = watcher->has_report;
    Path asked =
        !has_report && watcher->asked_count ? watcher->asked[--watcher->asked_count] : path_of("");
    monitor_leave(watcher->monitor);
    if (asked.text[0])
        return add_source(watcher, asked);
    for (size_t i = 0; !has_report && i < MIN(watcher->sources_added, MAX_WATCHED_SOURCES); i++)
        if (watch_look(&watcher->sources[i].saves, watch_state_of(watcher->sources[i].path.text)))
            return &watcher->sources[i];
    return NULL;
}

static void check_ahead(Watcher *watcher, const Catalog *catalog, Task *task)
{
    for (int i = 0; i < MAX_FOLLOWED_RULES; i++) {
        monitor_enter(watcher->monitor);
        Rule *rule = watcher->followed[i] ? rule_retain(watcher->followed[i]) : NULL;
        monitor_leave(watcher->monitor);
        if (rule)
            rule_release(catalog_reopen(catalog, rule, task));
        rule_release(rule);
    }
}

/* Files must look the same twice running, unless they were built here and are known to be whole. */
static bool rescan(Watcher *watcher, bool has_built, Task *task)
{
    Catalog *old = runtime_catalog(watcher->runtime), *catalog = NULL;
    RuleFiles files;
    rule_path_list(catalog_path(old), &files);
    free(files.items);
    if ((has_built || files.fingerprint == watcher->last_fingerprint) &&
        files.fingerprint != catalog_fingerprint(old) && (catalog = catalog_rescan(old, task))) {
        check_ahead(watcher, catalog, task);
        runtime_set_catalog(watcher->runtime, catalog);
    }
    watcher->last_fingerprint = files.fingerprint;
    bool is_new = catalog != NULL;
    catalog_release(catalog);
    catalog_release(old);
    return is_new;
}

static void keep_watch(void *context)
{
    Watcher *watcher = context;
    Task task = {.poll = is_open, .context = watcher};
    BuildReport report;
    while (!watcher->is_closing) {
        const Source *source = source_due(watcher);
        if (source) {
            report.source = source->path;
            report.is_built = rule_build(source->path.text, watcher->library.text, BUILD_FAST,
                                         &report.build, &task);
            report.error = task.error;
        }
        bool has_catalog = rescan(watcher, source && report.is_built, &task);

        monitor_enter(watcher->monitor);
        if (source) {
            watcher->report = report;
            watcher->has_report = true;
        }
        if (source || has_catalog)
            watcher->wake(watcher->context);
        if (!watcher->is_closing)
            monitor_wait(watcher->monitor, LOOK_SECONDS);
        monitor_leave(watcher->monitor);
    }
}

Watcher *watcher_start(Runtime *runtime, const char *library, void (*wake)(void *context),
                       void *context, Error *error)
{
    Watcher *watcher = calloc(1, sizeof *watcher);
    if (watcher) {
        watcher->runtime = runtime;
        watcher->library = path_of(library);
        watcher->wake = wake;
        watcher->context = context;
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
        watcher->is_closing = true;
        monitor_notify(watcher->monitor);
        monitor_leave(watcher->monitor);
        thread_join(watcher->thread);
    }
    for (int i = 0; i < MAX_FOLLOWED_RULES; i++)
        rule_release(watcher->followed[i]);
    monitor_free(watcher->monitor);
    free(watcher);
}

void watcher_follow(Watcher *watcher, Rule *const rules[], int count)
{
    monitor_enter(watcher->monitor);
    for (int i = 0; i < MAX_FOLLOWED_RULES; i++) {
        Rule *old = watcher->followed[i];
        watcher->followed[i] = i < count ? rule_retain(rules[i]) : NULL;
        rule_release(old);
    }
    monitor_leave(watcher->monitor);
}

void watcher_build(Watcher *watcher, const char *source)
{
    monitor_enter(watcher->monitor);
    if (watcher->asked_count < MAX_WATCHED_SOURCES)
        watcher->asked[watcher->asked_count++] = path_of(source);
    monitor_notify(watcher->monitor);
    monitor_leave(watcher->monitor);
}

bool watcher_take_report(Watcher *watcher, BuildReport *report)
{
    monitor_enter(watcher->monitor);
    bool is_there = watcher->has_report;
    if (is_there)
        *report = watcher->report;
    watcher->has_report = false;
    monitor_leave(watcher->monitor);
    return is_there;
}
