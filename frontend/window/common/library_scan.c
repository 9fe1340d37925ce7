#include "frontend/window/common/library_scan.h"

typedef struct {
    Runtime *runtime;
    void (*take)(void *client, PatternLibrary library);
    PatternLibrary library;
} ScanJob;

static bool scan(void *own, Task *task)
{
    (void)task;
    ScanJob *job = own;
    Catalog *catalog = runtime_catalog(job->runtime);
    pattern_library_scan(&job->library, catalog);
    catalog_release(catalog);
    return true;
}

static void hand_over(void *own, void *client)
{
    ScanJob *job = own;
    job->take(client, job->library);
    job->library = (PatternLibrary){0};
}

static void clean_up(void *job)
{
    pattern_library_free(&((ScanJob *)job)->library);
}

void library_scan_start(Services *services, void (*take)(void *client, PatternLibrary library),
                        void *client)
{
    static const JobKind kind = {sizeof(ScanJob), scan, hand_over, clean_up, .is_awaited = true};
    background_post(services->background, &kind, &(ScanJob){services->launch.runtime, .take = take},
                    client);
}
