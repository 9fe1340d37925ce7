#include "core/rule/load/module.h"

#include "core/base/basics.h"
#include "core/os/shared_object.h"
#include "core/os/system.h"
#include "core/rule/block.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { MAX_LISTINGS = 4096, MAX_PERIOD = 1 << 30 };

struct Module {
    atomic_int references;
    SharedObject *library;
    LifeModule descriptor;
    Path path, copy;
    Bytes code;
};

/* Copies a struct that may be older and shorter, or newer and longer, than ours. */
static void copy_sized(void *ours, size_t our_size, const void *theirs, size_t their_size)
{
    memset(ours, 0, our_size);
    memcpy(ours, theirs, MIN(our_size, their_size));
}

bool module_read_listing(const Module *module, uint32_t index, LifeListing *listing)
{
    const LifeListing *given =
        module->descriptor.list && index < MAX_LISTINGS ? module->descriptor.list(index) : NULL;
    if (given)
        copy_sized(listing, sizeof *listing, given, given->size);
    return given && listing->name && listing->notation;
}

static bool check_functions(const LifeRule *rule, Error *error)
{
    int count = !!rule->next + !!rule->update + !!rule->block;
    bool has_weight = rule->weight || rule->family_weight,
         has_value = rule->value || rule->family_value;
    if (!count)
        return fail(error, "the rule %s has no next function, nor update or block", rule->name);
    if (count > 1)
        return fail(error, "the rule %s may have only one of next, update and block", rule->name);
    if (rule->next && (rule->range > 1 || rule->range_for || rule->period > 1 || has_weight ||
                       (rule->params && rule->params->size) || rule->flags & LIFE_RANDOM))
        return fail(error,
                    "the rule %s has a range, a period, weights, parameters or chance, so "
                    "it needs update in place of next",
                    rule->name);
    if (rule->block && has_weight)
        return fail(error, "the rule %s has weights, which block cannot use", rule->name);
    if ((rule->weight && rule->family_weight) || (rule->value && rule->family_value))
        return fail(error, "the rule %s has a weight or a value function in both of its forms",
                    rule->name);
    if (has_value && !has_weight)
        return fail(error, "the rule %s has a value function but no weight function", rule->name);
    return true;
}

static bool check_limits(const LifeRule *rule, Error *error)
{
    if (rule->range > LIFE_MAX_RANGE)
        return fail(error, "the rule %s has a range of %u; the limit is %d", rule->name,
                    rule->range, LIFE_MAX_RANGE);
    if (rule->period > MAX_PERIOD)
        return fail(error, "the rule %s has a period of %u; the limit is 2^30", rule->name,
                    rule->period);
    return true;
}

bool module_read_rule(const LifeRule *given, LifeRule *rule, Error *error)
{
    copy_sized(rule, sizeof *rule, given, given->size);
    if (!rule->name || !*rule->name)
        return fail(error, "its rule has no name");
    const char *in_files = rule->notation ? rule->notation : rule->name;
    if (strpbrk(rule->name, ":\r\n") || strpbrk(in_files, ":\r\n"))
        return fail(error, "a rule's name cannot hold a ':' or a line break");
    if (MAX(strlen(rule->name), strlen(in_files)) >= RULE_NAME_SIZE)
        return fail(error, "a rule's name is limited to %d bytes", RULE_NAME_SIZE - 1);
    if (rule->states < 2 || rule->states > MAX_STATES)
        return fail(error, "the rule %s has %u states; a rule has 2 to %d", rule->name,
                    rule->states, MAX_STATES);
    if (rule->flags & LIFE_ESSENTIAL_FLAGS & ~LIFE_RANDOM)
        return fail(error, "the rule %s needs a newer version of Life", rule->name);
    return check_functions(rule, error) && check_limits(rule, error);
}

bool module_read_single(const Module *module, LifeRule *rule)
{
    Error ignored;
    return module && module->descriptor.rule &&
           module_read_rule(module->descriptor.rule, rule, &ignored);
}

static bool read_descriptor(Module *module, Error *error)
{
    const LifeModule *given = shared_object_symbol(module->library, "life_module");
    if (!given)
        return fail(error, "it has no entry point; a module needs a LIFE_RULE(...) line");
    if (given->abi_version != LIFE_ABI_VERSION)
        return fail(error, "it was built for ABI version %u, and this program has version %d",
                    given->abi_version, LIFE_ABI_VERSION);
    copy_sized(&module->descriptor, sizeof module->descriptor, given, given->size);
    LifeRule rule;
    if (module->descriptor.rule)
        return module_read_rule(module->descriptor.rule, &rule, error);
    return module->descriptor.open || module->descriptor.list || fail(error, "it offers no rule");
}

static Module *load(const char *path, const char *file, Error *error)
{
    Module *module = calloc(1, sizeof *module);
    if (!module) {
        error_set_memory(error);
        return NULL;
    }
    atomic_init(&module->references, 1);
    module->path = path_of(path);
    module->library = shared_object_open(file_absolute(file).text, error);
    if (module->library && read_descriptor(module, error))
        return module;
    error_prefix(error, "%s", path);
    module_release(module);
    return NULL;
}

Module *module_load(const char *path, Error *error)
{
    return load(path, path, error);
}

bool module_place_copy(Bytes code, Path *copy, Error *error)
{
    static const UserFolder choices[] = {FOLDER_CACHE, FOLDER_TEMPORARY, FOLDER_DATA};
    for (int i = 0; i < LENGTH(choices); i++) {
        Path folder = system_folder(choices[i]);
        *copy = whole_file_fresh_name(folder.text, SHARED_OBJECT_SUFFIX);
        if (folder.text[0] && folder_make(folder.text, error) && folder_takes_code(folder.text) &&
            whole_file_create(copy->text, code.data, code.size, error))
            return true;
    }
    return fail(error, "there is no folder to put a copy in from which code may run; set TMPDIR");
}

Module *module_load_copy(const char *path, Bytes *code, Error *error)
{
    Path copy;
    if (!module_place_copy(*code, &copy, error)) {
        error_prefix(error, "%s", path);
        return NULL;
    }
    Module *module = load(path, copy.text, error);
    file_remove(copy.text); /* Windows refuses until it is unloaded */
    if (module) {
        module->copy = copy;
        module->code = *code;
        *code = (Bytes){0};
    }
    return module;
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
        shared_object_close(module->library);
    if (module->code.data)
        file_remove(module->copy.text);
    free(module->code.data);
    free(module);
}

const char *module_path(const Module *module)
{
    return module->path.text;
}

bool module_is_same(const Module *a, const Module *b)
{
    return strcmp(a->path.text, b->path.text) == 0 && a->code.size == b->code.size &&
           (!a->code.size || memcmp(a->code.data, b->code.data, a->code.size) == 0);
}

Bytes module_code(const Module *module)
{
    return module->code;
}

const LifeModule *module_descriptor(const Module *module)
{
    return &module->descriptor;
}
