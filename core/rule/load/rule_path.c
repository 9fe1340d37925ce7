#include "core/rule/load/rule_path.h"

#include "core/base/array.h"
#include "core/base/str.h"
#include "core/os/system.h"

#include <stdlib.h>
#include <string.h>

Isa isa_best(void)
{
#if defined(__x86_64__) || defined(__i386__)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("popcnt"))
        return ISA_AVX2;
#endif
    return ISA_PORTABLE;
}

static void add_folder(RulePath *path, const char *folder, int room)
{
    if (*folder && path->count < room)
        path->folders[path->count++] = path_of(folder);
}

/* Cuts the first folder off a list such as PATH. */
static const char *take_item(char **list)
{
    char *item = *list;
    *list += strcspn(item, PATH_LIST_SEPARATOR);
    if (**list)
        *(*list)++ = '\0';
    return item;
}

Path rule_path_own_folder(void)
{
    Path data = system_folder(FOLDER_DATA);
    return data.text[0] ? path_join(data.text, "rules") : data;
}

Path rule_path_golly_folder(int index)
{
#ifdef _WIN32
    Path own = path_join(system_variable("APPDATA").text, "Golly/Rules");
    Path shared = system_variable("ProgramFiles");
#else
    Path own = path_join(system_folder(FOLDER_HOME).text, ".golly/Rules");
    Path shared = system_variable("XDG_DATA_DIRS");
    shared = shared.text[0] ? shared : path_of("/usr/local/share:/usr/share");
#endif
    if (path_is_absolute(own.text) && index-- == 0)
        return own;
    for (char *item = shared.text; *item;) {
        const char *folder = take_item(&item);
        if (path_is_absolute(folder) && index-- == 0)
            return path_join(folder, "golly/Rules");
    }
    return path_of("");
}

void rule_path_init(RulePath *path, const char *chosen, const char *library)
{
    path->count = 0;
    path->isa = isa_best();
    path->vetter = path_join(library, "life-vet" PROGRAM_SUFFIX);
    add_folder(path, chosen ? chosen : "", 1);

    /* An empty item is skipped: unlike in PATH, it never means the current folder. */
    Path list = system_variable("LIFE_RULES_PATH");
    for (char *item = list.text; *item;)
        add_folder(path, take_item(&item), MAX_RULE_FOLDERS - 2);
    add_folder(path, rule_path_own_folder().text, MAX_RULE_FOLDERS);
    add_folder(path, path_join(library, "rules").text, MAX_RULE_FOLDERS);
}

typedef struct {
    const RulePath *path;
    int folder;
    RuleFiles *files;
    bool complete;
} Search;

static void consider(void *context, const char *name)
{
    Search *search = context;
    RuleFiles *files = search->files;
    RuleFile file = {.folder = search->folder};
    str_copy(file.name, sizeof file.name, name);
    file.info = file_info(rule_path_locate(search->path, &file).text);
    if (name[0] == '.' || file.info.is_folder)
        return;
    if (ARRAY_RESERVE(files->items, files->capacity, files->count + 1))
        files->items[files->count++] = file;
    else
        search->complete = false;
    const int64_t facts[] = {file.folder, file.info.size, file.info.modified};
    files->fingerprint += str_hash_more(str_hash(name), facts, sizeof facts);
}

static int compare_files(const void *first, const void *second)
{
    const RuleFile *a = first, *b = second;
    return a->folder != b->folder ? a->folder - b->folder : strcmp(a->name, b->name);
}

bool rule_path_list(const RulePath *path, RuleFiles *files)
{
    *files = (RuleFiles){0};
    Search search = {.path = path, .files = files, .complete = true};
    Error ignored;
    for (; search.folder < path->count; search.folder++)
        folder_list(path->folders[search.folder].text, consider, &search, &ignored);
    if (files->count)
        qsort(files->items, files->count, sizeof *files->items, compare_files);
    return search.complete;
}
