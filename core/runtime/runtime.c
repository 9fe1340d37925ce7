#include "core/runtime/runtime.h"

#include "core/os/thread.h"

#include <stdlib.h>

/* Reclaiming memory takes a while, so it has a lock of its own and keeps nobody from the catalog.
 */
struct Runtime {
    Resources resources;
    Monitor *catalog_lock, *holders_lock;
    Catalog *catalog;
    MemoryHolder *holders;
};

Runtime *runtime_new(Catalog *catalog, Limits limits, Error *error)
{
    Runtime *runtime = calloc(1, sizeof *runtime);
    if (runtime && (runtime->catalog_lock = monitor_new()) &&
        (runtime->holders_lock = monitor_new()) &&
        (runtime->resources.pool = pool_new(limits.threads))) {
        runtime->catalog = catalog_retain(catalog);
        runtime_set_limits(runtime, limits);
        return runtime;
    }
    runtime_free(runtime);
    error_set_memory(error);
    return NULL;
}

void runtime_free(Runtime *runtime)
{
    if (!runtime)
        return;
    pool_free(runtime->resources.pool);
    catalog_release(runtime->catalog);
    monitor_free(runtime->catalog_lock);
    monitor_free(runtime->holders_lock);
    free(runtime);
}

void runtime_set_limits(Runtime *runtime, Limits limits)
{
    pool_set_threads(runtime->resources.pool, limits.threads);
    runtime->resources.budget.limit =
        (uint64_t)limits.memory_mb > SIZE_MAX >> 20 ? SIZE_MAX : (size_t)limits.memory_mb << 20;
}

Resources *runtime_resources(Runtime *runtime)
{
    return &runtime->resources;
}

Catalog *runtime_catalog(Runtime *runtime)
{
    monitor_enter(runtime->catalog_lock);
    Catalog *catalog = catalog_retain(runtime->catalog);
    monitor_leave(runtime->catalog_lock);
    return catalog;
}

void runtime_set_catalog(Runtime *runtime, Catalog *catalog)
{
    monitor_enter(runtime->catalog_lock);
    Catalog *old = runtime->catalog;
    runtime->catalog = catalog_retain(catalog);
    monitor_leave(runtime->catalog_lock);
    catalog_release(old);
}

bool runtime_rescan(Runtime *runtime, Task *task)
{
    Error earlier = task->error;
    Catalog *old = runtime_catalog(runtime), *catalog = catalog_rescan(old, task);
    bool is_new = catalog && catalog_fingerprint(catalog) != catalog_fingerprint(old);
    if (is_new)
        runtime_set_catalog(runtime, catalog);
    catalog_release(catalog);
    catalog_release(old);
    task->error = earlier;
    return is_new;
}

void runtime_add_holder(Runtime *runtime, MemoryHolder *holder)
{
    monitor_enter(runtime->holders_lock);
    holder->next = runtime->holders;
    runtime->holders = holder;
    monitor_leave(runtime->holders_lock);
}

void runtime_remove_holder(Runtime *runtime, MemoryHolder *holder)
{
    monitor_enter(runtime->holders_lock);
    MemoryHolder **link = &runtime->holders;
    while (*link != holder)
        link = &(*link)->next;
    *link = holder->next;
    monitor_leave(runtime->holders_lock);
}

bool runtime_reclaim(Runtime *runtime)
{
    bool has_freed = false;
    monitor_enter(runtime->holders_lock);
    for (MemoryHolder *holder = runtime->holders; holder; holder = holder->next)
        has_freed |= holder->give_back(holder->context);
    monitor_leave(runtime->holders_lock);
    return has_freed;
}
