#include "core/pattern/pattern_library.h"

#include "core/base/str.h"
#include "core/os/system.h"
#include "core/pattern/added_folders.h"
#include "core/pattern/library_walk.h"
#include "core/pattern/skim.h"

#include <stdlib.h>

#define LIFE "Life"

enum { MAX_DEPTH = 8 };

Path pattern_library_own_folder(void)
{
    Path data = system_folder(FOLDER_DATA);
    return data.text[0] ? path_join(data.text, "patterns") : data;
}

void pattern_library_describe(PatternLibrary *library, size_t index, const Summary *summary)
{
    LibraryItem *item = &library->items[index];
    item->summary = *summary;
    item->kind = kind_of(summary, library->folders[item->folder].name);
}

static void skim(PatternLibrary *library, LibrarySource source, const Catalog *catalog)
{
    for (size_t i = 0; i < library->count; i++)
        if (library->items[i].source == source) {
            Summary summary = skim_file(library->items[i].path, library->items[i].size, catalog);
            pattern_library_describe(library, i, &summary);
        }
}

static int rank(const LibraryItem *item)
{
    return item->source == FROM_OWN ? 0 : strcmp(item->summary.rule, LIFE) == 0 ? 1 : 2;
}

static int compare_items(const void *first, const void *second)
{
    const LibraryItem *a = first, *b = second;
    return rank(a) != rank(b) ? rank(a) - rank(b) : strcmp(a->path, b->path);
}

/* The last of the rules folders is the bundled one. */
static void list_own_and_bundled(PatternLibrary *library, const Catalog *catalog, Task *task)
{
    const RulePath *path = catalog_path(catalog);
    *library = (PatternLibrary){0};
    Path own = pattern_library_own_folder();
    library_walk(library, (LibraryRoot){own.text, "Mine", FROM_OWN, MAX_DEPTH, true}, task);
    for (int i = 0; i < path->count; i++) {
        const char *folder = path->folders[i].text;
        LibraryRoot users = {folder, path_name(folder), FROM_OWN, .depth = 1},
                    bundled = {folder, "Bundled", FROM_BUNDLED, .depth = 1};
        library_walk(library, i + 1 < path->count ? users : bundled, task);
    }
    skim(library, FROM_BUNDLED, catalog);
    if (library->count)
        qsort(library->items, library->count, sizeof *library->items, compare_items);
}

void pattern_library_scan(PatternLibrary *library, const Catalog *catalog)
{
    list_own_and_bundled(library, catalog, &(Task){0});
    skim(library, FROM_OWN, catalog);
}

typedef struct {
    PatternLibrary *library;
    Task *task;
} Listing;

static void list_added(void *context, const char *folder)
{
    const Listing *listing = context;
    const char *name = *path_name(folder) ? path_name(folder) : folder;
    library_walk(listing->library, (LibraryRoot){folder, name, FROM_ADDED, MAX_DEPTH, true},
                 listing->task);
}

void pattern_library_list(PatternLibrary *library, const Catalog *catalog, Task *task)
{
    list_own_and_bundled(library, catalog, task);
    Path rules;
    for (int i = 0; (rules = rule_path_golly_folder(i)).text[0]; i++) {
        Path patterns = file_absolute(path_join(path_folder(rules.text).text, "Patterns").text);
        library_walk(library, (LibraryRoot){patterns.text, "Golly", FROM_GOLLY, .depth = MAX_DEPTH},
                     task);
    }
    added_folders_visit(list_added, &(Listing){library, task});
}

void pattern_library_free(PatternLibrary *library)
{
    for (size_t i = 0; i < library->count; i++)
        free(library->items[i].path);
    for (size_t i = 0; i < library->folder_count; i++)
        free(library->folders[i].path);
    free(library->items);
    free(library->folders);
    *library = (PatternLibrary){0};
}

bool pattern_library_suits(const LibraryItem *item, const Rule *rule)
{
    const char *own = item->summary.rule, *rest = str_after_nocase(rule->name, own);
    return str_equal_nocase(own, rule->name) || str_equal_nocase(own, rule->bare_notation) ||
           (rule->has_species && strcmp(own, LIFE) == 0) ||
           (rest && (strcmp(rest, "History") == 0 || strcmp(rest, "Super") == 0));
}
