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
    Trial trial = {TRIAL_CHECK, module_path(module), module_code(module), .name = member};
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
    const char *folder; /* of the pattern that asks, or NULL */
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

static Module *find_file_family(const Catalog *catalog)
{
    const Candidate *file;
    for (int i = 0; (file = catalog_candidate(catalog, i)); i++) {
        const LifeModule *family = file->module ? module_descriptor(file->module) : NULL;
        if (family && family->open && family->file_suffix &&
            rule_source_kind(family->file_suffix) == SOURCE_RULE)
            return file->module;
    }
    return NULL;
}

static Rule *open_source(const Catalog *catalog, const RuleSource *source, bool keeps_text,
                         Task *task)
{
    Error *error = &task->error;
    Module *module = find_file_family(catalog);
    Member member = {.is_invalid = module != NULL};
    if (module && passes_check(catalog, module, source->name, task))
        member = family_open_source(module, source, error);
    if (!member.rule) {
        if (!member.is_invalid)
            error_set(error, "no module can read the file of the rule \"%.200s\"", source->name);
        error->kind = error->kind == ERROR_GENERAL ? ERROR_NO_RULE : error->kind;
        return NULL;
    }
    if (keeps_text) {
        RuleSource named = *source; /* as the rule spells it */
        str_copy(named.name, sizeof named.name, member.rule->name ? member.rule->name : "");
        member.own_text = rule_source_join(&named, error);
        if (!member.own_text) {
            family_close(module, member);
            return NULL;
        }
        member.sources = str_hash(member.own_text);
    }
    return rule_new(module, member, NULL, catalog_path(catalog)->isa, error);
}

Rule *catalog_open_source(const Catalog *catalog, const RuleSource *source, Task *task)
{
    return open_source(catalog, source, true, task);
}

/* A faulty file settles it too: a later rule of its name would play in its place without a word. */
static bool ask_folder(Lookup *lookup, const char *folder, bool keeps_text)
{
    if (!find_file_family(lookup->catalog))
        return false;
    RuleSource source;
    bool is_read = rule_source_find(&source, lookup->name, rule_source_in_folder, folder,
                                    &lookup->task->error);
    bool is_there = !is_read || !rule_source_is_empty(&source);
    if (is_read && is_there)
        lookup->rule = open_source(lookup->catalog, &source, keeps_text, lookup->task);
    rule_source_free(&source);
    return is_there;
}

/* A pattern that lies in a rules folder gets that folder's rule, which follows its file. */
static bool ask_beside(Lookup *lookup)
{
    if (!lookup->folder)
        return false;
    const RulePath *path = catalog_path(lookup->catalog);
    Path folder = file_absolute(lookup->folder);
    bool is_rules_folder = false;
    for (int i = 0; i < path->count; i++)
        is_rules_folder |= strcmp(file_absolute(path->folders[i].text).text, folder.text) == 0;
    return !is_rules_folder && ask_folder(lookup, lookup->folder, true);
}

static bool ask_golly(Lookup *lookup)
{
    Path folder;
    for (int i = 0; !lookup->has_faulty_file && (folder = rule_path_golly_folder(i)).text[0]; i++)
        if (ask_folder(lookup, folder.text, false))
            return true;
    return false;
}

static bool look_up_name(Lookup *lookup)
{
    return *lookup->name &&
           (ask_modules(lookup, false) || ask_beside(lookup) || ask_modules(lookup, true) ||
            ask_by_alias(lookup) || ask_golly(lookup));
}

static Rule *apply_brackets(Rule *rule, const char *brackets, Error *error)
{
    Tuning tuning = params_initial(rule_param_list(rule));
    bool is_valid = params_parse(rule_param_list(rule), brackets, &tuning, error);
    if (!is_valid)
        error->kind = ERROR_NO_RULE;
    Rule *sibling = is_valid ? rule_with_tuning(rule, &tuning, error) : NULL;
    rule_release(rule);
    return sibling;
}

/* A name may have brackets of its own, so they are parameters only if it is otherwise unknown. */
static bool look_up(Lookup *lookup, char bare[RULE_TEXT_SIZE])
{
    const char *brackets = params_find(lookup->name);
    if (look_up_name(lookup))
        return true;
    if (!brackets || strchr(brackets, ':'))
        return false;
    str_format(bare, RULE_TEXT_SIZE, "%.*s", (int)(brackets - lookup->name), lookup->name);
    Lookup without = {lookup->catalog, str_trim(bare), lookup->task, .folder = lookup->folder};
    bool is_settled = look_up_name(&without);
    if (is_settled || strchr(brackets, '='))
        *lookup = without;
    if (lookup->rule)
        lookup->rule = apply_brackets(lookup->rule, brackets, &lookup->task->error);
    return is_settled;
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
               "; a .rule file goes beside its pattern or, like a module, in %s",
               path->folders[path->count > 1 ? path->count - 2 : 0].text);
    error->kind = ERROR_NO_RULE;
}

Rule *catalog_open(const Catalog *catalog, const char *name, Task *task)
{
    return catalog_open_beside(catalog, name, NULL, task);
}

Rule *catalog_open_beside(const Catalog *catalog, const char *name, const char *folder, Task *task)
{
    Lookup lookup = {catalog, name, .task = task, .folder = folder};
    char bare[RULE_TEXT_SIZE];
    if (!look_up(&lookup, bare))
        explain_unknown(&lookup, &task->error);
    return lookup.rule;
}

static bool spell_known(const Catalog *catalog, const Module *family, const char *name,
                        char *spelling, size_t size)
{
    const Module *module = find_single(catalog, name);
    LifeRule single;
    LifeListing listing;
    if (module && module_read_single(module, &single))
        name = single.name;
    else if (family && find_listing(family, name, &listing))
        name = listing.name;
    else
        return false;
    str_copy(spelling, size, name);
    return true;
}

void catalog_spell(const Catalog *catalog, const char *name, char *spelling, size_t size)
{
    str_copy(spelling, size, name);
    bool is_spelt = spell_known(catalog, NULL, name, spelling, size);
    const Candidate *file;
    for (int i = 0; !is_spelt && (file = catalog_candidate(catalog, i)); i++) {
        const LifeModule *family = file->module ? module_descriptor(file->module) : NULL;
        if (!family || !file->is_bundled || !family->open || family->file_suffix)
            continue;
        Member member = family_open(file->module, name, catalog_path(catalog), &(Error){0});
        const char *standard = member.rule && member.rule->name ? member.rule->name : name;
        is_spelt = spell_known(catalog, file->module, standard, spelling, size);
        if (member.rule && !is_spelt)
            str_copy(spelling, size, standard);
        is_spelt |= member.rule != NULL;
        family_close(file->module, member);
    }
}

static Rule *reopen_bare(const Catalog *catalog, const Rule *old, Task *task)
{
    if (rule_own_text(old)) {
        RuleSource source = {.texts[SOURCE_RULE] = old->member.own_text};
        str_copy(source.name, sizeof source.name, old->bare_notation);
        return catalog_open_source(catalog, &source, task);
    }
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
    Lookup lookup = {catalog, old->bare_notation, .task = task};
    if (!look_up_name(&lookup))
        error_set(&task->error, "%s",
                  lookup.objection.message[0] ? lookup.objection.message : "its file is gone");
    return lookup.rule;
}

Rule *catalog_reopen(const Catalog *catalog, const Rule *old, Task *task)
{
    Rule *bare = reopen_bare(catalog, old, task);
    Rule *rule = bare ? rule_with_values_of(bare, old, &task->error) : NULL;
    rule_release(bare);
    return rule;
}
