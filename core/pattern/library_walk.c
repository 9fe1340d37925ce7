#include "core/pattern/library_walk.h"

#include "core/base/array.h"
#include "core/base/str.h"
#include "core/pattern/pattern.h"

#include <stdlib.h>

/* A root may be a whole disk, or hold a link to itself. */
enum { MAX_LOOKS = 10 * MAX_COLLECTION };

typedef struct {
    PatternLibrary *library;
    LibraryRoot root;
    Task *task;
    int looks, found;
    bool is_cut_short;
} Walk;

typedef struct {
    char **items;
    size_t count, capacity;
} Names;

static void add_name(void *context, const char *name)
{
    Names *names = context;
    if (name[0] != '.' && ARRAY_RESERVE(names->items, names->capacity, names->count + 1) &&
        (names->items[names->count] = str_duplicate(name)))
        names->count++;
}

static int compare_names(const void *a, const void *b)
{
    return str_compare_nocase(*(char *const *)a, *(char *const *)b);
}

static void add_item(Walk *walk, const char *path, int64_t size, int folder)
{
    PatternLibrary *library = walk->library;
    walk->is_cut_short = walk->found++ == MAX_COLLECTION;
    if (walk->is_cut_short || !ARRAY_RESERVE(library->items, library->capacity, library->count + 1))
        return;
    LibraryItem item = {str_duplicate(path), size, walk->root.source, folder,
                        .kind = PATTERN_OTHER};
    str_copy(item.summary.name, sizeof item.summary.name, path_name(path));
    if (item.path)
        library->items[library->count++] = item;
}

static void walk_folder(Walk *walk, const char *path, const char *name, int depth);

/* Pictures are passed over, since few are patterns. */
static void consider(Walk *walk, int folder, const char *name)
{
    const LibraryFolder *around = &walk->library->folders[folder];
    Path path = path_join(around->path, name);
    FileInfo info = file_info(path.text);
    if (++walk->looks > MAX_LOOKS || !task_poll(walk->task, PROGRESS_UNKNOWN))
        walk->is_cut_short = true;
    else if (info.is_folder && around->depth < walk->root.depth)
        walk_folder(walk, path.text, name, around->depth + 1);
    else if (!info.is_folder && pattern_is_known_name(name) && !str_ends_with_nocase(name, ".png"))
        add_item(walk, path.text, info.size, folder);
}

static void walk_names(Walk *walk, int folder)
{
    Names names = {0};
    folder_list(walk->library->folders[folder].path, add_name, &names, &(Error){0});
    if (names.count)
        qsort(names.items, names.count, sizeof *names.items, compare_names);
    for (size_t i = 0; i < names.count; i++) {
        if (!walk->is_cut_short)
            consider(walk, folder, names.items[i]);
        free(names.items[i]);
    }
    free(names.items);
}

static void walk_folder(Walk *walk, const char *path, const char *name, int depth)
{
    PatternLibrary *library = walk->library;
    size_t index = library->folder_count, before = library->count;
    LibraryFolder folder = {.source = walk->root.source, .depth = depth};
    if (!ARRAY_RESERVE(library->folders, library->folder_capacity, index + 1) ||
        !(folder.path = str_duplicate(path)))
        return;
    str_copy(folder.name, sizeof folder.name, name);
    library->folders[library->folder_count++] = folder;
    walk_names(walk, (int)index);

    folder.end = (int)library->folder_count;
    folder.pattern_count = library->count - before;
    folder.is_cut_short = walk->is_cut_short;
    library->folders[index] = folder;
    if (!folder.pattern_count && (depth || !walk->root.stays_if_empty))
        free(library->folders[--library->folder_count].path);
}

void library_walk(PatternLibrary *library, LibraryRoot root, Task *task)
{
    for (size_t i = 0; i < library->folder_count; i++)
        if (!library->folders[i].depth && strcmp(library->folders[i].path, root.path) == 0)
            return;
    if (*root.path)
        walk_folder(&(Walk){library, root, .task = task}, root.path, root.name, 0);
}
