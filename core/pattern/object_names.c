/* A list is a file NAME.names beside the bundled modules. After its comments, the first line has a
 * rule, and each of the others a code, a space and a name. */
#include "core/pattern/object_names.h"

#include "core/base/array.h"
#include "core/base/str.h"
#include "core/pattern/pattern_library.h"
#include "core/text/reader.h"

#include <stdlib.h>

static void add_name(ObjectNames *names, const char *code, const char *name)
{
    if (!*code || !ARRAY_RESERVE(names->items, names->capacity, names->count + 1))
        return;
    struct ObjectName *it = &names->items[names->count++];
    str_copy(it->code, sizeof it->code, code);
    str_copy(it->name, sizeof it->name, name);
}

typedef struct {
    ObjectNames *names;
    const Rule *rule;
    const char *folder;
} Loading;

static void read_list(void *context, const char *file)
{
    const Loading *loading = context;
    Task task = {0};
    Reader *reader = str_ends_with_nocase(file, ".names")
                         ? reader_open(path_join(loading->folder, file).text, &task)
                         : NULL;
    LibraryItem list = {0};
    for (Line line; reader && reader_next(reader, &line);) {
        char *space = strchr(line.text, ' ');
        if (line.text[0] != '#' && !list.summary.rule[0]) {
            str_copy(list.summary.rule, sizeof list.summary.rule, line.text);
        } else if (line.text[0] != '#' && space && pattern_library_suits(&list, loading->rule)) {
            *space = '\0';
            add_name(loading->names, line.text, space + 1);
        }
    }
    reader_close(reader);
}

void object_names_load(ObjectNames *names, const Catalog *catalog, const Rule *rule)
{
    PatternLibrary library;
    pattern_library_scan(&library, catalog);
    for (const LibraryItem *it = library.items; it < library.items + library.count; it++)
        if (pattern_library_suits(it, rule))
            add_name(names, it->summary.apgcode, it->summary.name);
    pattern_library_free(&library);

    const RulePath *path = catalog_path(catalog);
    Loading loading = {names, rule, path->folders[path->count - 1].text};
    Error ignored;
    folder_list(loading.folder, read_list, &loading, &ignored);
}

void object_names_free(ObjectNames *names)
{
    free(names->items);
    *names = (ObjectNames){0};
}

const char *object_names_find(const ObjectNames *names, const char *code)
{
    for (size_t i = 0; i < names->count; i++)
        if (strcmp(names->items[i].code, code) == 0)
            return names->items[i].name;
    return NULL;
}
