#include "catalog_private.h"

#include "array.h"
#include "library.h"
#include "str.h"
#include "system.h"

#include <stdlib.h>

static void add_folder(RulePath *path, const char *folder, int room)
{
    if (*folder && path->count < room)
        path->folders[path->count++] = path_of(folder);
}

void rule_path_init(RulePath *path, const char *chosen, const char *bundled)
{
    path->count = 0;
    path->isa = isa_best();
    add_folder(path, chosen ? chosen : "", 1);

    /* An empty item is skipped: unlike in PATH, it never means the current folder. */
    Path list = system_variable("LIFE_RULES_PATH");
    for (char *item = list.text, *next; *item; item = next) {
        next = item + strcspn(item, PATH_LIST_SEPARATOR);
        if (*next)
            *next++ = '\0';
        add_folder(path, item, MAX_RULE_FOLDERS - 2);
    }
    Path data = system_folder(FOLDER_DATA);
    if (data.text[0])
        add_folder(path, path_join(data.text, "rules").text, MAX_RULE_FOLDERS);
    add_folder(path, bundled, MAX_RULE_FOLDERS);
}

typedef struct {
    const RulePath *path;
    int folder;
    Candidates *files;
    bool complete;
} Search;

static void consider(void *context, const char *name)
{
    Search *search = context;
    Candidates *files = search->files;
    if (name[0] == '.' || !str_ends_with(name, LIBRARY_SUFFIX))
        return;
    if (!ARRAY_RESERVE(files->items, files->capacity, files->count + 1)) {
        search->complete = false;
        return;
    }
    Path path = path_join(search->path->folders[search->folder].text, name);
    files->items[files->count++] =
        (Candidate){.path = path, .info = file_info(path.text), .folder = search->folder};
}

static int compare_candidates(const void *first, const void *second)
{
    const Candidate *a = first, *b = second;
    return a->folder != b->folder ? a->folder - b->folder : strcmp(a->path.text, b->path.text);
}

/* False if there is no memory. A folder that does not exist is just empty. */
static bool find_candidates(const RulePath *path, Candidates *files)
{
    Search search = {.path = path, .files = files, .complete = true};
    Error ignored;
    for (; search.folder < path->count; search.folder++)
        folder_list(path->folders[search.folder].text, consider, &search, &ignored);
    if (files->count)
        qsort(files->items, files->count, sizeof *files->items, compare_candidates);
    return search.complete;
}

/* Adds the entry unless an earlier module has taken its name. False if there is no memory. */
static bool add_entry(Catalog *catalog, const Candidate *file, CatalogEntry entry,
                      LifeListing words)
{
    for (size_t i = 0; i < catalog->entry_count; i++)
        if (str_same_name(catalog->entries[i].name, words.name))
            return true;
    if (!ARRAY_RESERVE(catalog->entries, catalog->entry_capacity, catalog->entry_count + 1))
        return false;
    entry.file = file->path.text;
    entry.is_bundled = catalog_is_bundled(catalog, file);
    str_copy(entry.name, sizeof entry.name, words.name);
    str_copy(entry.description, sizeof entry.description,
             words.description ? words.description : "");
    if (!entry.is_bundled && !entry.family[0])
        str_copy(entry.note, sizeof entry.note, path_name(entry.file));
    else if (words.notation)
        str_copy(entry.note, sizeof entry.note, words.notation);
    else
        str_format(entry.note, sizeof entry.note, "%d %s", entry.states - entry.has_species,
                   entry.has_species ? "species" : "states");
    catalog->entries[catalog->entry_count++] = entry;
    return true;
}

static bool add_entries(Catalog *catalog, const Candidate *file)
{
    const LifeModule *module = module_descriptor(file->module);
    LifeRule rule;
    Error ignored;
    if (module->rule && module_read_rule(module->rule, &rule, &ignored)) {
        CatalogEntry entry = {.states = (int)rule.states, .has_species = rule.flags & LIFE_SPECIES};
        if (!add_entry(catalog, file, entry,
                       (LifeListing){0, rule.name, rule.notation, rule.description}))
            return false;
    }
    CatalogEntry member = {0};
    str_copy(member.family, sizeof member.family,
             module->family ? module->family : path_name(file->path.text));
    LifeListing listing;
    for (uint32_t i = 0; module_read_listing(file->module, i, &listing); i++)
        if (!add_entry(catalog, file, member, listing))
            return false;
    return true;
}

/* The menu goes from the plainest rules to the most personal. */
static int rank(const CatalogEntry *entry)
{
    if (entry->family[0])
        return entry->is_bundled ? 3 : 5;
    if (!entry->is_bundled)
        return 4;
    return entry->states == 2 ? 0 : entry->has_species ? 1 : 2;
}

static int compare_entries(const void *first, const void *second)
{
    const CatalogEntry *a = first, *b = second;
    if (rank(a) != rank(b))
        return rank(a) - rank(b);
    int order = str_compare(a->family, b->family);
    return order ? order : str_compare(a->name, b->name);
}

Catalog *catalog_scan(const RulePath *path, Error *error)
{
    Catalog *catalog = calloc(1, sizeof *catalog);
    if (!catalog) {
        error_set_memory(error);
        return NULL;
    }
    atomic_init(&catalog->references, 1);
    catalog->path = *path;
    bool complete = find_candidates(path, &catalog->files);
    for (size_t i = 0; complete && i < catalog->files.count; i++) {
        Candidate *file = &catalog->files.items[i];
        file->module = module_load(file->path.text, &file->problem);
        complete = !file->module || add_entries(catalog, file);
    }
    if (!complete) {
        catalog_release(catalog);
        error_set_memory(error);
        return NULL;
    }
    if (catalog->entry_count)
        qsort(catalog->entries, catalog->entry_count, sizeof *catalog->entries, compare_entries);
    return catalog;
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
    for (size_t i = 0; i < catalog->files.count; i++)
        module_release(catalog->files.items[i].module);
    free(catalog->files.items);
    free(catalog->entries);
    free(catalog);
}

bool catalog_is_stale(const Catalog *catalog)
{
    Candidates now = {0};
    bool stale = !find_candidates(&catalog->path, &now) || now.count != catalog->files.count;
    for (size_t i = 0; !stale && i < now.count; i++) {
        const Candidate *then = &catalog->files.items[i];
        stale = compare_candidates(then, &now.items[i]) != 0 ||
                !file_info_equal(then->info, now.items[i].info);
    }
    free(now.items);
    return stale;
}

const RulePath *catalog_path(const Catalog *catalog)
{
    return &catalog->path;
}

const CatalogEntry *catalog_entry(const Catalog *catalog, int index)
{
    return (size_t)index < catalog->entry_count ? &catalog->entries[index] : NULL;
}

const char *catalog_problem(const Catalog *catalog, int index)
{
    for (size_t i = 0; i < catalog->files.count; i++)
        if (!catalog->files.items[i].module && index-- == 0)
            return catalog->files.items[i].problem.message;
    return NULL;
}
