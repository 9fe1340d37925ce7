/* What all the games of a process share: the rules on offer, the memory budget and the thread
 * pool. Any thread may call these. It must outlive its games. */
#pragma once

#include "core/rule/catalog/catalog.h"
#include "core/world/world.h"

typedef struct Runtime Runtime;

typedef struct {
    int threads; /* 0: one a core */
    int64_t memory_mb;
} Limits;

/* Retains the catalog. */
Runtime *runtime_new(Catalog *catalog, Limits limits, Error *error);
void runtime_free(Runtime *runtime);

void runtime_set_limits(Runtime *runtime, Limits limits);
Resources *runtime_resources(Runtime *runtime);

/* The latest catalog, for the caller to release. */
Catalog *runtime_catalog(Runtime *runtime);
void runtime_set_catalog(Runtime *runtime, Catalog *catalog);

/* Scans the rules folders now. False if nothing has changed. It leaves the task's error alone. */
bool runtime_rescan(Runtime *runtime, Task *task);

/* Something that holds memory which it could do without, such as a game with its caches. */
typedef struct MemoryHolder {
    /* Called on any thread. False if it has nothing to give back, or cannot just now. */
    bool (*give_back)(void *context);
    void *context;
    struct MemoryHolder *next; /* the runtime's */
} MemoryHolder;

void runtime_add_holder(Runtime *runtime, MemoryHolder *holder);
void runtime_remove_holder(Runtime *runtime, MemoryHolder *holder);

/* Asks each holder to give memory back. False if none did. */
bool runtime_reclaim(Runtime *runtime);
