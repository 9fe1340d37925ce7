#include "module.h"

#include "basics.h"
#include "block.h"
#include "library.h"

#include <stdatomic.h>
#include <stdlib.h>

struct Module {
    atomic_int references;
    Library *library;
    LifeModule descriptor;
    Path path;
};

/* Copies a struct that may be older and shorter, or newer and longer, than ours. */
static void copy_sized(void *ours, size_t our_size, const void *theirs, size_t their_size)
{
    memset(ours, 0, our_size);
    memcpy(ours, theirs, MIN(our_size, their_size));
}

bool module_read_listing(const Module *module, uint32_t index, LifeListing *listing)
{
    const LifeListing *given = module->descriptor.list ? module->descriptor.list(index) : NULL;
    if (given)
        copy_sized(listing, sizeof *listing, given, given->size);
    return given && listing->name && listing->notation;
}

bool module_read_rule(const LifeRule *given, LifeRule *rule, Error *error)
{
    copy_sized(rule, sizeof *rule, given, given->size);
    if (!rule->name || !*rule->name)
        return fail(error, "its rule has no name");
    const char *in_files = rule->notation ? rule->notation : rule->name;
    if (strpbrk(rule->name, ":\r\n") || strpbrk(in_files, ":\r\n"))
        return fail(error, "a rule's name cannot hold a ':' or a line break");
    if (rule->states < 2 || rule->states > MAX_STATES)
        return fail(error, "the rule %s has %u states; a rule has 2 to %d", rule->name,
                    rule->states, MAX_STATES);
    if (rule->flags & LIFE_ESSENTIAL_FLAGS)
        return fail(error, "the rule %s needs a newer version of Life", rule->name);
    return rule->next || fail(error, "the rule %s has no next function", rule->name);
}

static bool read_descriptor(Module *module, Error *error)
{
    const LifeModule *given = library_symbol(module->library, "life_module");
    if (!given)
        return fail(error, "it has no entry point; a module needs a LIFE_RULE(...) line");
    if (given->abi_version != LIFE_ABI_VERSION)
        return fail(error, "it was built for ABI version %u, and this program has version %d",
                    given->abi_version, LIFE_ABI_VERSION);
    copy_sized(&module->descriptor, sizeof module->descriptor, given, given->size);
    LifeRule rule;
    if (module->descriptor.rule)
        return module_read_rule(module->descriptor.rule, &rule, error);
    return module->descriptor.open || fail(error, "it offers no rule");
}

Module *module_load(const char *path, Error *error)
{
    Module *module = calloc(1, sizeof *module);
    if (!module) {
        error_set_memory(error);
        return NULL;
    }
    atomic_init(&module->references, 1);
    module->path = path_of(path);
    module->library = library_open(file_absolute(path).text, error);
    if (module->library && read_descriptor(module, error))
        return module;
    error_prefix(error, "%s", path);
    module_release(module);
    return NULL;
}

Module *module_retain(Module *module)
{
    module->references++;
    return module;
}

void module_release(Module *module)
{
    if (!module || --module->references > 0)
        return;
    if (module->library)
        library_close(module->library);
    free(module);
}

const char *module_path(const Module *module)
{
    return module->path.text;
}

const LifeModule *module_descriptor(const Module *module)
{
    return &module->descriptor;
}
