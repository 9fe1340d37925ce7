/* From a name to a rule. */
#include "catalog_private.h"

#include "str.h"

#include <stdlib.h>

enum { MAX_RULE_FILE = 64 << 20 };

/* A file that a module has asked for, which is freed when its `open` returns. */
typedef struct Loan {
    struct Loan *next;
    char text[];
} Loan;

typedef struct {
    LifeHost host; /* first, so that the services can find the rest */
    struct Call {
        const RulePath *path;
        Error *error;
        bool failed;
        Loan *loans;
    } * call;
} Services;

static void serve_fail(const LifeHost *host, const char *reason)
{
    struct Call *call = ((const Services *)host)->call;
    error_set(call->error, "%s", reason);
    call->failed = true;
}

static Loan *read_loan(const char *path)
{
    Error ignored;
    int64_t size = file_info(path).size;
    FILE *stream = size <= MAX_RULE_FILE ? file_open(path, &ignored) : NULL;
    if (!stream)
        return NULL;
    Loan *loan = malloc(sizeof *loan + (size_t)size + 1);
    if (loan)
        loan->text[fread(loan->text, 1, (size_t)size, stream)] = '\0';
    fclose(stream);
    return loan;
}

static const char *serve_read_file(const LifeHost *host, const char *name)
{
    struct Call *call = ((const Services *)host)->call;
    if (strpbrk(name, "/\\:")) /* the name may come from a pattern file */
        return NULL;
    for (int i = 0; i < call->path->count; i++) {
        Loan *loan = read_loan(path_join(call->path->folders[i].text, name).text);
        if (loan) {
            loan->next = call->loans;
            call->loans = loan;
            return loan->text;
        }
    }
    return NULL;
}

/* Asks a family for a member. NULL with *failed unset means that the name is not its own. */
static LifeRule *ask_family(const Catalog *catalog, const LifeModule *module, const char *name,
                            bool *failed, Error *error)
{
    struct Call call = {.path = &catalog->path, .error = error};
    Services services = {{sizeof(LifeHost), serve_fail, serve_read_file}, &call};
    LifeRule *rule = module->open(name, &services.host);
    for (Loan *loan = call.loans, *next; loan; loan = next) {
        next = loan->next;
        free(loan);
    }
    *failed = call.failed;
    return rule;
}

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
    for (size_t i = 0; i < catalog->files.count; i++) {
        Module *module = catalog->files.items[i].module;
        const LifeRule *given = module ? module_descriptor(module)->rule : NULL;
        LifeRule rule;
        Error ignored;
        if (given && module_read_rule(given, &rule, &ignored) &&
            answers_to(name, rule.name, rule.notation))
            return module;
    }
    return NULL;
}

static Rule *open_single(const Catalog *catalog, Module *module, Error *error)
{
    return rule_new(module, NULL, NULL, catalog->path.isa, error);
}

/* A family spells its member's name in the one standard way. If that is the name of a rule with a
 * module to itself, that module serves: this is how 23/3 comes to be Life. */
static Rule *open_member(const Catalog *catalog, Module *module, LifeRule *member, Error *error)
{
    const LifeModule *family = module_descriptor(module);
    const char *standard = member->name ? member->name : "";
    Module *single = find_single(catalog, standard);
    LifeListing listing;
    if (!single)
        return rule_new(module, member, find_listing(module, standard, &listing) ? &listing : NULL,
                        catalog->path.isa, error);
    if (family->close)
        family->close(member);
    return open_single(catalog, single, error);
}

static void explain_unknown(const Catalog *catalog, const char *name, Error *error)
{
    const RulePath *path = &catalog->path;
    error_set(error, "no module offers the rule \"%.200s\"", name);
    for (size_t i = 0; i < catalog->entry_count; i++)
        if (str_distance(name, catalog->entries[i].name) <= 2) {
            str_append(error->message, MESSAGE_SIZE, " (did you mean %s?)",
                       catalog->entries[i].name);
            break;
        }
    str_append(error->message, MESSAGE_SIZE, "; modules go in %s",
               path->folders[path->count > 1 ? path->count - 2 : 0].text);
}

Rule *catalog_open(const Catalog *catalog, const char *name, Error *error)
{
    Module *single = find_single(catalog, name);
    for (size_t i = 0; i < catalog->files.count; i++) {
        Module *module = catalog->files.items[i].module;
        if (module && module == single)
            return open_single(catalog, single, error);
        const LifeModule *family = module ? module_descriptor(module) : NULL;
        if (!family || !family->open)
            continue;
        LifeListing listing;
        bool failed;
        LifeRule *member = ask_family(
            catalog, family, find_listing(module, name, &listing) ? listing.notation : name,
            &failed, error);
        if (member)
            return open_member(catalog, module, member, error);
        if (failed && !single)
            return NULL;
    }
    explain_unknown(catalog, name, error);
    return NULL;
}
