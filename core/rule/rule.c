#include "rule.h"

#include "basics.h"
#include "cache.h"
#include "str.h"

#include <stdlib.h>

Isa isa_best(void)
{
#if defined(__x86_64__) || defined(__i386__)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("popcnt"))
        return ISA_AVX2;
#endif
    return ISA_PORTABLE;
}

static void describe_states(Rule *rule)
{
    const LifeRule *definition = &rule->definition;
    for (int state = 0; state < rule->states; state++) {
        char *name = rule->state_names[state];
        size_t size = sizeof rule->state_names[state];
        if (definition->state_names && definition->state_names[state])
            str_copy(name, size, definition->state_names[state]);
        else if (state == 0 || rule->states == 2)
            str_copy(name, size, state ? "Alive" : "Dead");
        else
            str_format(name, size, "%s %d", rule->has_species ? "Species" : "State", state);
        rule->colors[state] = definition->colors ? definition->colors[state] : 0;
    }
}

static void describe(Rule *rule, const LifeListing *listing)
{
    const LifeRule *definition = &rule->definition;
    const char *description =
        listing && listing->description ? listing->description : definition->description;
    str_copy(rule->name, sizeof rule->name, listing ? listing->name : definition->name);
    str_copy(rule->notation, sizeof rule->notation,
             definition->notation ? definition->notation : definition->name);
    str_copy(rule->description, sizeof rule->description, description ? description : "");
    rule->states = (int)definition->states;
    rule->planes = bit_length(definition->states - 1);
    rule->has_species = definition->flags & LIFE_SPECIES;
    rule->fills_void = definition->next((const uint8_t[9]){0}, definition->data) != 0;
    describe_states(rule);
}

static const LifeKernel *own_kernel(const LifeRule *definition, Isa isa)
{
    if (!definition->extension)
        return NULL;
    const LifeKernel *kernel =
        isa == ISA_AVX2 ? definition->extension(LIFE_KERNEL_AVX2, definition->data) : NULL;
    return kernel ? kernel : definition->extension(LIFE_KERNEL_PORTABLE, definition->data);
}

static bool choose_kernel(Rule *rule, Error *error)
{
    const LifeKernel *kernel = own_kernel(&rule->definition, rule->isa);
    if (kernel && kernel->step) {
        rule->kernel = *kernel;
        rule->kernel_data = rule->definition.data;
        return true;
    }
    rule->kernel.step = cache_step;
    rule->kernel_data = rule->cache = cache_new(&rule->definition);
    return rule->cache || fail_memory(error);
}

static void close_member(const Module *module, LifeRule *member)
{
    const LifeModule *descriptor = module_descriptor(module);
    if (member && descriptor->close)
        descriptor->close(member);
}

Rule *rule_new(Module *module, LifeRule *member, const LifeListing *listing, Isa isa, Error *error)
{
    Rule *rule = calloc(1, sizeof *rule);
    if (!rule) {
        close_member(module, member);
        error_set_memory(error);
        return NULL;
    }
    atomic_init(&rule->references, 1);
    rule->module = module_retain(module);
    rule->member = member;
    rule->isa = isa;
    const LifeRule *given = member ? member : module_descriptor(module)->rule;
    if (module_read_rule(given, &rule->definition, error) && choose_kernel(rule, error)) {
        describe(rule, listing);
        return rule;
    }
    error_prefix(error, "%s", module_path(module));
    rule_release(rule);
    return NULL;
}

Rule *rule_retain(Rule *rule)
{
    rule->references++;
    return rule;
}

void rule_release(Rule *rule)
{
    if (!rule || --rule->references > 0)
        return;
    cache_free(rule->cache);
    close_member(rule->module, rule->member);
    module_release(rule->module);
    free(rule);
}
