#include "core/pattern/pattern_library.h"

#include "core/base/array.h"
#include "core/base/str.h"
#include "core/os/system.h"
#include "core/pattern/format.h"
#include "core/pattern/pattern.h"

#include <stdlib.h>

enum { MAX_ITEMS = 20000, MAX_DEPTH = 4, HEAD_SIZE = 2048 };

Path pattern_library_own_folder(void)
{
    Path data = system_folder(FOLDER_DATA);
    return data.text[0] ? path_join(data.text, "patterns") : data;
}

static void copy_line(char *field, size_t size, const char *text)
{
    if (!text || field[0])
        return;
    text += strspn(text, " \t=");
    str_format(field, size, "%.*s", (int)strcspn(text, "\r\n"), text);
}

/* Reading the files properly would take too long for a large collection. */
static void skim(LibraryItem *item)
{
    char head[HEAD_SIZE] = "";
    Error ignored;
    FILE *stream = item->size ? file_open(item->path, &ignored) : NULL;
    if (stream) {
        head[fread(head, 1, sizeof head - 1, stream)] = '\0';
        fclose(stream);
    }
    for (const char *line = head; *line; line = format_next_line(line)) {
        const char *name = *line == '!' ? str_after_nocase(line, "!Name:")
                                        : str_after_nocase(line, "#N "),
                   *comment = str_after_nocase(line, "#C ");
        copy_line(item->name, sizeof item->name, name);
        if (comment && apgcode_format.recognise(comment, false))
            copy_line(item->apgcode, sizeof item->apgcode, comment);
        else if (!name && !str_after_nocase(line, "!Author:"))
            copy_line(item->sentence, sizeof item->sentence,
                      comment        ? comment
                      : *line == '!' ? line + 1
                                     : str_after_nocase(line, "#D "));
        const char *rule = str_lower(*line) == 'x' ? str_find_nocase(line, "rule") : NULL;
        copy_line(item->rule, sizeof item->rule,
                  rule ? rule + strlen("rule") : str_after_nocase(line, "#R "));
    }
    item->rule[strcspn(item->rule, ":")] = '\0';
    copy_line(item->rule, sizeof item->rule, DEFAULT_RULE);
    copy_line(item->name, sizeof item->name, path_name(item->path));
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
    return str_equal_nocase(item->rule, rule->notation) ||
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
