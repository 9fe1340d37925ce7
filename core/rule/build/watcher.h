/* A thread that does the slow part of keeping up with the rules folders: it rescans them when they
 * change, tries what is new, and rebuilds one source file whenever that is saved. */
#pragma once

#include "core/rule/build/rule_build.h"
#include "core/rule/catalog/catalog.h"

typedef struct Watcher Watcher;

/* Retains the catalog. `wake` is called on the watcher's thread when there is news. */
Watcher *watcher_start(Catalog *catalog, const char *library, void (*wake)(void *context),
                       void *context, Error *error);
void watcher_stop(Watcher *watcher);

/* The rule in play, whose new builds are checked ahead so that the game need not wait. */
void watcher_follow(Watcher *watcher, Rule *rule);

/* Builds this source now, and after each save, in place of any earlier one. */
void watcher_build(Watcher *watcher, const char *source);

typedef struct {
    Catalog *catalog;         /* for the caller to release; NULL if nothing has changed */
    bool has_built, is_built; /* a build was tried; and it has succeeded */
    Build build;
    Error error;
} WatcherNews;

/* A build comes no sooner than the catalog that has its module. */
bool watcher_take_news(Watcher *watcher, WatcherNews *news);
