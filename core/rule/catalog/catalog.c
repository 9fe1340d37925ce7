#include "core/rule/catalog/catalog.h"

#include "core/base/str.h"
#include "core/os/shared_object.h"
#include "core/rule/vet/vet.h"

#include <stdlib.h>

struct Catalog {
    atomic_int references;
    RulePath path;
    uint64_t fingerprint;
    Candidate *candidates;
    int candidate_count;
    Entries entries;
};

typedef struct {
    Catalog *catalog;
    const Catalog *old; /* optional */
    ScanDepth depth;
    Task *task;
} Scan;

static const Candidate *unchanged(const Catalog *old, const Candidate *file)
{
    for (int i = 0; old && i < old->candidate_count; i++)
        if (strcmp(old->candidates[i].path.text, file->path.text) == 0 &&
            file_info_equal(old->candidates[i].info, file->info) &&
            (old->candidates[i].module || old->candidates[i].problem.message[0]))
            return &old->candidates[i];
    return NULL;
}

/* What is tried and what is loaded are the same bytes, whatever happens to the file meanwhile. */
static void load_with_care(const Scan *scan, Candidate *file)
{
    const RulePath *path = &scan->catalog->path;
    Trial trial = {TRIAL_LOAD, file->path.text, .name = ""};
    Verdict verdict;
    if (!whole_file_read(trial.file, &trial.code, &file->problem))
        return;
    bool is_trusted = !path->vetter.text[0];
    if (!is_trusted && scan->depth == SCAN_QUICKLY && !vet_recall(&trial, &verdict))
        scan->catalog->fingerprint = 0;
    else if (is_trusted || vet_require(path, &trial, scan->task))
        file->module = module_load_copy(trial.file, &trial.code, &file->problem);
    else
        file->problem = scan->task->error;
    free(trial.code.data);
}

static void load(const Scan *scan, Candidate *file)
{
    const Candidate *known = unchanged(scan->old, file);
    if (known) {
        file->module = known->module ? module_retain(known->module) : NULL;
        file->problem = known->problem;
    } else if (file->is_bundled && !scan->old) {
        file->module = module_load(file->path.text, &file->problem);
    } else {
        load_with_care(scan, file);
    }
}

static bool load_all(const Scan *scan, const RuleFiles *files)
{
    Catalog *catalog = scan->catalog;
    size_t count = 0;
    for (size_t i = 0; i < files->count; i++)
        count += str_ends_with_nocase(files->items[i].name, SHARED_OBJECT_SUFFIX);
    catalog->candidates = calloc(count + 1, sizeof *catalog->candidates);
    if (!catalog->candidates)
        return fail_memory(&scan->task->error);
    for (const RuleFile *found = files->items; catalog->candidate_count < (int)count; found++) {
        if (!str_ends_with_nocase(found->name, SHARED_OBJECT_SUFFIX))
            continue;
        Candidate *file = &catalog->candidates[catalog->candidate_count++];
        file->path = rule_path_locate(&catalog->path, found);
        file->info = found->info;
        file->is_bundled = found->folder == catalog->path.count - 1;
        load(scan, file);
        if (file->problem.kind == ERROR_STOPPED)
            return false;
    }
    return true;
}

/* Modules come before the files of the same name. */
static bool list_all(Catalog *catalog, const RuleFiles *files, Error *error)
{
    const Candidate *file, *end = catalog->candidates + catalog->candidate_count;
    for (file = catalog->candidates; file < end; file++)
        if (file->module && !entries_add_module(&catalog->entries, file))
            return fail_memory(error);
    for (file = catalog->candidates; file < end; file++)
        if (file->module && !entries_add_files(&catalog->entries, file, files))
            return fail_memory(error);
    entries_sort(&catalog->entries);
    return true;
}

static Catalog *scan_folders(const RulePath *path, const Catalog *old, ScanDepth depth, Task *task)
{
    Catalog *catalog = calloc(1, sizeof *catalog);
    if (!catalog) {
        error_set_memory(&task->error);
        return NULL;
    }
    atomic_init(&catalog->references, 1);
    catalog->path = *path;
    RuleFiles files;
    bool complete = rule_path_list(path, &files) || fail_memory(&task->error);
    catalog->fingerprint = files.fingerprint;
    complete = complete && load_all(&(Scan){catalog, old, depth, task}, &files) &&
               list_all(catalog, &files, &task->error);
    free(files.items);
    if (complete)
        return catalog;
    catalog_release(catalog);
    return NULL;
}

Catalog *catalog_scan(const RulePath *path, ScanDepth depth, Task *task)
{
    return scan_folders(path, NULL, depth, task);
}

Catalog *catalog_rescan(const Catalog *old, Task *task)
{
    return scan_folders(&old->path, old, SCAN_FULLY, task);
}

Catalog *catalog_retain(Catalog *catalog)
{
    catalog->references++;
    return catalog;
}

void catalog_release(Catalog *catalog)
{
    if (!catalog || --catalog->references > 0)
        return;
    for (int i = 0; i < catalog->candidate_count; i++)
        module_release(catalog->candidates[i].module);
    free(catalog->candidates);
    free(catalog->entries.items);
    free(catalog);
}

uint64_t catalog_fingerprint(const Catalog *catalog)
{
    return catalog->fingerprint;
}

const RulePath *catalog_path(const Catalog *catalog)
{
    return &catalog->path;
}

const CatalogEntry *catalog_entry(const Catalog *catalog, int index)
{
    return (size_t)index < catalog->entries.count ? &catalog->entries.items[index] : NULL;
}

const Candidate *catalog_candidate(const Catalog *catalog, int index)
{
    return index < catalog->candidate_count ? &catalog->candidates[index] : NULL;
}

/* The name of a module's one rule, or "". */
static const char *rule_name(const Candidate *file)
{
    LifeRule rule;
    return module_read_single(file->module, &rule) ? rule.name : "";
}

/* An earlier folder is meant to override a later one, but within a folder it is an accident. */
static const Candidate *namesake_before(const Catalog *catalog, const Candidate *file)
{
    for (const Candidate *other = catalog->candidates; *rule_name(file) && other < file; other++)
        if (str_same_name(rule_name(other), rule_name(file)) &&
            strcmp(path_folder(other->path.text).text, path_folder(file->path.text).text) == 0)
            return other;
    return NULL;
}

void catalog_warn(const Catalog *catalog, const Catalog *old, Task *task)
{
    const Candidate *file;
    for (int i = 0; (file = catalog_candidate(catalog, i)); i++) {
        if (file->problem.message[0] && !unchanged(old, file))
            task_warn(task, "%s", file->problem.message);
        const Candidate *first = namesake_before(catalog, file);
        if (first && !(unchanged(old, file) && unchanged(old, first)))
            task_warn(task, "%s: it is not used, because the rule in %s is also called %s",
                      file->path.text, path_name(first->path.text), rule_name(first));
    }
}

bool catalog_fault(const Candidate *file, Error *fault)
{
    *fault = file->problem;
    Trial trial = {TRIAL_CHECK, file->path.text,
                   file->module ? module_code(file->module) : (Bytes){0}, .name = ""};
    Verdict verdict;
    if (trial.code.data && vet_recall(&trial, &verdict) && !verdict.is_sound)
        error_set(fault, "%s: %s", trial.file, verdict.text);
    return fault->message[0];
}
