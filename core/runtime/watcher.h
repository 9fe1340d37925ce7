/* A thread that does the slow part of keeping up with the rules folders: it rescans them when they
 * change, tries what is new, gives the runtime the new catalog, and rebuilds source files whenever
 * they are saved. */
#pragma once

#include "core/rule/build/rule_build.h"
#include "core/runtime/runtime.h"

enum { MAX_FOLLOWED_RULES = 32, MAX_WATCHED_SOURCES = 16 };

typedef struct Watcher Watcher;

/* `wake` is called on the watcher's thread when there is a new catalog or a build to tell of. */
Watcher *watcher_start(Runtime *runtime, const char *library, void (*wake)(void *context),
                       void *context, Error *error);
void watcher_stop(Watcher *watcher);

/* The rules in play, in place of those before. Their new builds are checked before the runtime gets
 * them, so that no game need wait for that. */
void watcher_follow(Watcher *watcher, Rule *const rules[], int count);

/* Builds this source now, and after each save. Past the limit, the oldest source is let go. */
void watcher_build(Watcher *watcher, const char *source);

typedef struct {
    Path source;
    bool is_built;
    Build build;
    Error error;
} BuildReport;

/* A report comes no sooner than the catalog that has its module. */
bool watcher_take_report(Watcher *watcher, BuildReport *report);
