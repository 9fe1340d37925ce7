#include "frontend/window/dialogs/library_reading.h"

#include "core/base/str.h"
#include "core/pattern/added_folders.h"
#include "core/pattern/skim.h"

#include <stdlib.h>

/* Thumbnails get their turn between two batches. */
enum { BATCH = 256 };

/* It has its own copies of the paths, since it may outlast the library. */
typedef struct {
    Runtime *runtime;
    size_t count;
    struct {
        char *path;
        int64_t size;
        Summary summary;
    } files[BATCH];
} SkimJob;

static bool skim(void *own, Task *task)
{
    SkimJob *job = own;
    Catalog *catalog = runtime_catalog(job->runtime);
    for (size_t i = 0; i < job->count && task_poll(task, PROGRESS_UNKNOWN); i++)
        if (job->files[i].path)
            job->files[i].summary = skim_file(job->files[i].path, job->files[i].size, catalog);
    catalog_release(catalog);
    return true;
}

static void free_paths(void *own)
{
    SkimJob *job = own;
    for (size_t i = 0; i < job->count; i++)
        free(job->files[i].path);
}

static void skim_more(LibraryReading *reading);

static void take_summaries(void *own, void *client)
{
    const SkimJob *job = own;
    LibraryReading *reading = client;
    for (size_t i = 0; i < job->count; i++, reading->skimmed++)
        if (job->files[i].path)
            pattern_library_describe(&reading->library, reading->skimmed, &job->files[i].summary);
    skim_more(reading);
}

/* The first batch has the user's own patterns, and what is typed next may be meant for them. */
static void skim_more(LibraryReading *reading)
{
    static const JobKind first = {sizeof(SkimJob), skim, take_summaries, free_paths, true},
                         later = {sizeof(SkimJob), skim, take_summaries, free_paths, false};
    Services *services = reading->services;
    SkimJob job = {services->launch.runtime,
                   .count = MIN(reading->library.count - reading->skimmed, BATCH)};
    for (size_t i = 0; i < job.count; i++) {
        const LibraryItem *item = &reading->library.items[reading->skimmed + i];
        job.files[i].path = item->source == FROM_BUNDLED ? NULL : str_duplicate(item->path);
        job.files[i].size = item->size;
    }
    if (job.count &&
        !background_post(services->background, reading->skimmed ? &later : &first, &job, reading))
        free_paths(&job);
}

typedef struct {
    Runtime *runtime;
    Path folder; /* to add or take off first, or "" */
    bool is_added;
    PatternLibrary library;
    Error problem;
} ListJob;

static bool list(void *own, Task *task)
{
    ListJob *job = own;
    if (job->folder.text[0])
        added_folders_set(job->folder.text, job->is_added, &job->problem);
    Catalog *catalog = runtime_catalog(job->runtime);
    pattern_library_list(&job->library, catalog, task);
    catalog_release(catalog);
    return true;
}

static void take_list(void *own, void *client)
{
    ListJob *job = own;
    LibraryReading *reading = client;
    PatternLibrary old = reading->library;
    reading->library = job->library;
    job->library = old;
    reading->skimmed = 0;
    reading->is_listed = true;
    reading->problem = job->problem;
    skim_more(reading);
    reading->take_list(reading->client);
}

static void free_list(void *job)
{
    pattern_library_free(&((ListJob *)job)->library);
}

void library_reading_set_folder(LibraryReading *reading, const char *folder, bool is_added)
{
    static const JobKind kind = {sizeof(ListJob), list, take_list, free_list, .is_awaited = true};
    Services *services = reading->services;
    background_forget(services->background, reading);
    background_post(services->background, &kind,
                    &(ListJob){services->launch.runtime, path_of(folder), .is_added = is_added},
                    reading);
}

void library_reading_start(LibraryReading *reading)
{
    library_reading_set_folder(reading, "", false);
}

void library_reading_stop(LibraryReading *reading)
{
    background_forget(reading->services->background, reading);
    pattern_library_free(&reading->library);
}
