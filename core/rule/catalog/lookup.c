/* From a name to a rule. */
#include "core/rule/catalog/catalog.h"

#include "core/base/str.h"
#include "core/rule/vet/vet.h"

static bool answers_to(const char *name, const char *own_name, const char *notation)
{
    return str_same_name(name, own_name) || (notation && str_same_name(name, notation));
}

static bool find_listing(const Module *module, const char *name, LifeListing *listing)
{
    for (uint32_t i = 0; module_read_listing(module, i, listing); i++)
        if (answers_to(name, listing->name, listing->notation))
            return true;
    return false;
}

/* The first module whose one rule has this name. */
static Module *find_single(const Catalog *catalog, const char *name)
{
    const Candidate *file;
    for (int i = 0; (file = catalog_candidate(catalog, i)); i++) {
        LifeRule rule;
        if (module_read_single(file->module, &rule) && answers_to(name, rule.name, rule.notation))
            return file->module;
    }
    return NULL;
}

static bool passes_check(const Catalog *catalog, const Module *module, const char *member,
                         Task *task)
{
    Trial trial = {TRIAL_CHECK, module_path(module), module_code(module), member};
    const RulePath *path = catalog_path(catalog);
    return !trial.code.data || !path->vetter.text[0] || vet_require(path, &trial, task);
}

static Rule *open_single(const Catalog *catalog, Module *module, Task *task)
{
    return passes_check(catalog, module, "", task)
               ? rule_new(module, (Member){0}, NULL, catalog_path(catalog)->isa, &task->error)
               : NULL;
}

/* A family spells its member's name in the one standard way. If that is the name of a rule with a
 * module to itself, that module serves: this is how 23/3 comes to be Life. */
static Rule *open_member(const Catalog *catalog, Module *module, Member member, Task *task)
{
    const char *standard = member.rule->name ? member.rule->name : "";
    Module *single = find_single(catalog, standard);
    LifeListing listing;
    if (!single)
        return rule_new(module, member, find_listing(module, standard, &listing) ? &listing : NULL,
                        catalog_path(catalog)->isa, &task->error);
    family_close(module, member);
    return open_single(catalog, single, task);
}

typedef struct {
    const Catalog *catalog;
    const char *name;
    Task *task;
    Rule *rule;
    Error objection; /* the first that a family has had, or "" */
    bool has_faulty_file;
} Lookup;

/* True if that settles it, with a rule or with an error. A family that is faulty or objects does
 * not keep the others from trying. */
static bool ask_family(Lookup *lookup, Module *module)
{
    Error *error = &lookup->task->error;
    LifeListing listing;
    const char *name =
        find_listing(module, lookup->name, &listing) ? listing.notation : lookup->name;
    Member member = {.is_invalid = true};
    if (passes_check(lookup->catalog, module, name, lookup->task))
        member = family_open(module, name, catalog_path(lookup->catalog), error);
    else if (error->kind == ERROR_STOPPED)
        return true;
    if (member.is_invalid && !lookup->objection.message[0])
        lookup->objection = *error;
    lookup->has_faulty_file |= member.is_invalid && module_descriptor(module)->file_suffix;
    if (member.rule)
        lookup->rule = open_member(lookup->catalog, module, member, lookup->task);
    return member.rule != NULL;
}

static bool ask_modules(Lookup *lookup, bool those_with_files)
{
    Module *single = find_single(lookup->catalog, lookup->name);
    const Candidate *file;
    for (int i = 0; (file = catalog_candidate(lookup->catalog, i)); i++) {
        if (!file->module)
            continue;
        if (file->module == single) {
            lookup->rule = open_single(lookup->catalog, single, lookup->task);
            return true;
        }
        const LifeModule *family = module_descriptor(file->module);
        if (family->open && (family->file_suffix != NULL) == those_with_files &&
            ask_family(lookup, file->module))
            return true;
    }
    return false;
}

/* An alias comes last, so that it never hides a user's rule, nor the fault in a user's file. */
static bool ask_by_alias(Lookup *lookup)
{
    const Candidate *file;
    for (int i = 0; !lookup->has_faulty_file && (file = catalog_candidate(lookup->catalog, i));
         i++) {
        LifeListing alias;
        if (file->module && !module_descriptor(file->module)->open &&
            find_listing(file->module, lookup->name, &alias)) {
            Lookup meant = *lookup;
            meant.name = alias.notation;
            bool is_settled = ask_modules(&meant, false) || ask_modules(&meant, true);
            lookup->rule = meant.rule;
            return is_settled;
        }
    }
    return false;
}

static bool look_up(Lookup *lookup)
{
    return *lookup->name &&
           (ask_modules(lookup, false) || ask_modules(lookup, true) || ask_by_alias(lookup));
}

static void explain_unknown(const Lookup *lookup, Error *error)
{
    error_set(error, "no module offers the rule \"%.200s\"", lookup->name);
    const CatalogEntry *near;
    int i = 0;
    while ((near = catalog_entry(lookup->catalog, i)) && str_distance(lookup->name, near->name) > 2)
        i++;
    if (strchr(lookup->name, ':'))
        str_append(error->message, MESSAGE_SIZE,
                   " (leave out \"%.40s\", and set the grid with --grid or the Grid Size menu)",
                   strchr(lookup->name, ':'));
    else if (lookup->objection.message[0])
        str_append(error->message, MESSAGE_SIZE, " (%s)", lookup->objection.message);
    else if (near)
        str_append(error->message, MESSAGE_SIZE, " (did you mean %s?)", near->name);
    const RulePath *path = catalog_path(lookup->catalog);
    str_append(error->message, MESSAGE_SIZE,
               "; modules, and .rule files such as those in Golly's Rules folder, go in %s",
               path->folders[path->count > 1 ? path->count - 2 : 0].text);
    error->kind = ERROR_NO_RULE;
}

Rule *catalog_open(const Catalog *catalog, const char *name, Task *task)
{
    Lookup lookup = {catalog, name, .task = task};
    if (!look_up(&lookup))
        explain_unknown(&lookup, &task->error);
    return lookup.rule;
}

Rule *catalog_reopen(const Catalog *catalog, const Rule *old, Task *task)
{
    const Candidate *file;
    int i = 0;
    while ((file = catalog_candidate(catalog, i)) &&
           strcmp(file->path.text, module_path(old->module)) != 0)
        i++;
    if (file && !file->module) {
        error_set(&task->error, "the new %s is faulty", path_name(file->path.text));
        return NULL;
    }
    if (file && file->module != old->module && !old->member.rule &&
        module_descriptor(file->module)->rule)
        return open_single(catalog, file->module, task);
    Lookup lookup = {catalog, old->notation, .task = task};
    if (!look_up(&lookup))
        error_set(&task->error, "%s",
                  lookup.objection.message[0] ? lookup.objection.message : "its file is gone");
    return lookup.rule;
}
