#include "core/rule/catalog/entries.h"

#include "core/base/array.h"
#include "core/base/str.h"

#include <stdlib.h>
#include <string.h>

static const char gallery[] = "Gallery";

static bool add_entry(Entries *entries, const Candidate *file, CatalogEntry entry,
                      LifeListing words)
{
    for (size_t i = 0; i < entries->count; i++)
        if (str_same_name(entries->items[i].name, words.name))
            return true;
    if (!ARRAY_RESERVE(entries->items, entries->capacity, entries->count + 1))
        return false;
    entry.file = file->path.text;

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
    entries->items[entries->count++] = entry;
    return true;
}

static CatalogEntry member_of(const Candidate *file)
{
    const char *family = module_descriptor(file->module)->family;
    CatalogEntry member = {.is_bundled = file->is_bundled};
    str_copy(member.family, sizeof member.family, family ? family : path_name(file->path.text));
    return member;
}

bool entries_add_module(Entries *entries, const Candidate *file)
{
    LifeRule rule;
    if (module_read_single(file->module, &rule)) {
        CatalogEntry entry = {.states = (int)rule.states,
                              .is_bundled = file->is_bundled,
                              .has_species = rule.flags & LIFE_SPECIES};
        if (file->is_bundled && !rule.next) /* or these would crowd the top of the menu */
            str_copy(entry.family, sizeof entry.family, gallery);
        if (!add_entry(entries, file, entry,
                       (LifeListing){0, rule.name, rule.notation, rule.description}))
            return false;
    }
    bool lists_aliases = !module_descriptor(file->module)->open;
    LifeListing listing;
    for (uint32_t i = 0; !lists_aliases && module_read_listing(file->module, i, &listing); i++)
        if (!add_entry(entries, file, member_of(file), listing))
            return false;
    return true;
}

bool entries_add_files(Entries *entries, const Candidate *file, const RuleFiles *files)
{
    const char *suffix = module_descriptor(file->module)->file_suffix;
    for (size_t i = 0; suffix && i < files->count; i++) {
        RuleFile found = files->items[i];
        if (!str_ends_with_nocase(found.name, suffix))
            continue;
        found.name[strlen(found.name) - strlen(suffix)] = '\0';
        CatalogEntry entry = member_of(file);
        entry.is_bundled = false;
        if (!add_entry(entries, file, entry, (LifeListing){.name = found.name, .notation = suffix}))
            return false;
    }
    return true;
}

/* The menu goes from the plainest rules to the most personal. */
static int rank(const CatalogEntry *entry)
{
    if (!entry->is_bundled)
        return entry->family[0] ? 7 : 6;
    if (entry->family[0])
        return strcmp(entry->family, gallery) == 0       ? 3
               : strcmp(entry->family, "Life-like") == 0 ? 4
                                                         : 5;
    return entry->states == 2 ? 0 : entry->has_species ? 1 : 2;
}

static int compare_entries(const void *first, const void *second)
{
    const CatalogEntry *a = first, *b = second;
    if (rank(a) != rank(b))
        return rank(a) - rank(b);
    if (a->is_bundled && !a->family[0] && a->states != b->states)
        return a->has_species ? b->states - a->states : a->states - b->states;
    int order = str_compare_nocase(a->family, b->family);
    return order ? order : str_compare_nocase(a->name, b->name);
}

void entries_sort(Entries *entries)
{
    if (entries->count)
        qsort(entries->items, entries->count, sizeof *entries->items, compare_entries);
}
