#include "core/pattern/pattern_library.h"

#include "core/base/array.h"
#include "core/base/str.h"
#include "core/os/system.h"
#include "core/pattern/format.h"
#include "core/pattern/package.h"
#include "core/pattern/pattern.h"
#include "core/pattern/summary.h"

#include <stdlib.h>

enum { MAX_ITEMS = 20000, MAX_DEPTH = 4, HEAD_SIZE = 2048, MAX_SKIMMED_ZIP = 1 << 20 };

Path pattern_library_own_folder(void)
{
    Path data = system_folder(FOLDER_DATA);
    return data.text[0] ? path_join(data.text, "patterns") : data;
}

/* In a zip that is small enough to be worth opening, that of its first pattern. May be NULL. */
static char *read_head(const LibraryItem *item)
{
    if (!item->size || (item->size > MAX_SKIMMED_ZIP && !format_of_name(item->path)))
        return NULL;
    Task task = {0};
    Package package;
    char *head = NULL;
    bool is_whole;
    if (package_open(&package, item->path, NULL, &task) && (!package.zip || package.count))
        head = reader_take_start(
            package_stream(&package, package.zip ? package.members[0] : 0, &task.error), HEAD_SIZE,
            &is_whole, &task.error);
    package_close(&package);
    return head;
}

/* Reading the files properly would take too long for a large collection. */
static void skim(LibraryItem *item)
{
    Summary summary = {0};
    char *head = read_head(item);
    for (const char *line = head; line && *line && !outline_is_fence(line); line = line_next(line))
        summary_take_line(&summary, line);
    free(head);
    str_copy(item->name, sizeof item->name, summary.name[0] ? summary.name : path_name(item->path));
    str_copy(item->sentence, sizeof item->sentence, summary.sentence);
    str_copy(item->rule, sizeof item->rule, summary.rule[0] ? summary.rule : DEFAULT_RULE);
    str_copy(item->apgcode, sizeof item->apgcode, summary.apgcode);
}

typedef struct {
    PatternLibrary *library;
    Path folder;
    int depth;
    bool is_own;
} Walk;

static void walk_folder(Walk *walk);

static void consider(void *context, const char *name)
{
    const Walk *walk = context;
    PatternLibrary *library = walk->library;
    Walk inner = {library, path_join(walk->folder.text, name), walk->depth + 1, walk->is_own};
    FileInfo info = file_info(inner.folder.text);
    if (name[0] == '.' || library->count == MAX_ITEMS)
        return;
    if (info.is_folder && inner.depth <= MAX_DEPTH)
        walk_folder(&inner);
    if (info.is_folder || !pattern_is_known_name(name) ||
        !ARRAY_RESERVE(library->items, library->capacity, library->count + 1))
        return;
    LibraryItem item = {str_duplicate(inner.folder.text), .size = info.size, walk->is_own};
    if (item.path) {
        skim(&item);
        library->items[library->count++] = item;
    }
}

static void walk_folder(Walk *walk)
{
    Error ignored;
    folder_list(walk->folder.text, consider, walk, &ignored);
}

static int rank(const LibraryItem *item)
{
    return item->is_own ? 0 : strcmp(item->rule, DEFAULT_RULE) == 0 ? 1 : 2;
}

static int compare_items(const void *first, const void *second)
{
    const LibraryItem *a = first, *b = second;
    return rank(a) != rank(b) ? rank(a) - rank(b) : strcmp(a->path, b->path);
}

void pattern_library_scan(PatternLibrary *library, const RulePath *path)
{
    *library = (PatternLibrary){0};
    walk_folder(&(Walk){library, pattern_library_own_folder(), .is_own = true});
    for (int i = 0; i < path->count; i++)
        walk_folder(
            &(Walk){library, path->folders[i], MAX_DEPTH - 1, .is_own = i + 1 < path->count});
    if (library->count)
        qsort(library->items, library->count, sizeof *library->items, compare_items);
}

void pattern_library_free(PatternLibrary *library)
{
    for (size_t i = 0; i < library->count; i++)
        free(library->items[i].path);
    free(library->items);
    *library = (PatternLibrary){0};
}

bool pattern_library_suits(const LibraryItem *item, const Rule *rule)
{
    const char *rest = str_after_nocase(item->rule, rule->bare_notation);
    return (rest && (!*rest || *str_skip_space(rest) == '(')) ||
           (rule->has_species && str_equal_nocase(item->rule, DEFAULT_RULE));
}

const char *pattern_library_name_of(const PatternLibrary *library, const char *apgcode,
                                    const Rule *rule)
{
    for (size_t i = 0; i < library->count; i++)
        if (strcmp(library->items[i].apgcode, apgcode) == 0 &&
            pattern_library_suits(&library->items[i], rule))
            return library->items[i].name;
    return NULL;
}
