#include "core/rule/rule.h"

#include "core/base/basics.h"
#include "core/base/str.h"
#include "core/rule/compile/cache.h"
#include "core/rule/compile/circuit.h"

#include <stdlib.h>

static void describe_states(Rule *rule, const LifeRule *definition)
{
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

void rule_describe(Rule *rule, const LifeRule *definition, const LifeListing *listing)
{
    const char *description =
        listing && listing->description ? listing->description : definition->description;
    str_copy(rule->name, sizeof rule->name, listing ? listing->name : definition->name);
    str_copy(rule->notation, sizeof rule->notation,
             definition->notation ? definition->notation : definition->name);
    str_copy(rule->description, sizeof rule->description, description ? description : "");
    rule->states = (int)definition->states;
    rule->planes = bit_length(definition->states - 1);
    rule->has_species = definition->flags & LIFE_SPECIES;
    describe_states(rule, definition);
}

static bool take_kernel(Rule *rule, const void *(*extension)(const char *, const void *),
                        const void *data)
{
    const LifeKernel *kernel = rule->isa == ISA_AVX2 ? extension(LIFE_KERNEL_AVX2, data) : NULL;
    kernel = kernel ? kernel : extension(LIFE_KERNEL_PORTABLE, data);
    if (!kernel || !kernel->step)
        return false;
    rule->kernel = *kernel;
    rule->kernel_data = data;
    return true;
}

static void describe_circuit(Rule *rule)
{
    const Circuit *circuit = rule->circuit;
    if (circuit->is_life_like)
        str_copy(rule->method, sizeof rule->method, "as a circuit for Life-like rules");
    else
        str_format(rule->method, sizeof rule->method, "as a circuit of %d gate%s%s",
                   circuit->gate_count, circuit->gate_count > 1 ? "s" : "",
                   circuit->tally_count ? " after counting neighbours" : "");
}

static bool choose_kernel(Rule *rule, Error *error)
{
    const LifeRule *definition = &rule->definition;
    str_copy(rule->method, sizeof rule->method, "on its own vector kernel");
    if (definition->extension && take_kernel(rule, definition->extension, definition->data))
        return true;
    rule->circuit = circuit_new(definition);
    if (rule->circuit) {
        describe_circuit(rule);
        return take_kernel(rule, circuit_extension, rule->circuit);
    }
    str_copy(rule->method, sizeof rule->method, "a cell at a time, behind a cache");
    rule->kernel.step = cache_step;
    rule->kernel_data = rule->cache = cache_new(definition);
    return rule->cache || fail_memory(error);
}

Rule *rule_new(Module *module, Member member, const LifeListing *listing, Isa isa, Error *error)
{
    Rule *rule = calloc(1, sizeof *rule);
    if (!rule) {
        family_close(module, member);
        error_set_memory(error);
        return NULL;
    }
    atomic_init(&rule->references, 1);
    rule->module = module_retain(module);
    rule->member = member;
    rule->isa = isa;
    const LifeRule *given = member.rule ? member.rule : module_descriptor(module)->rule;
    if (module_read_rule(given, &rule->definition, error) && choose_kernel(rule, error)) {
        rule_describe(rule, &rule->definition, listing);
        rule->traits = traits_of(&rule->definition);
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
    free(rule->circuit);
    family_close(rule->module, rule->member);
    module_release(rule->module);
    free(rule);
}

bool rule_is_same(const Rule *a, const Rule *b)
{
    return module_is_same(a->module, b->module) && a->member.sources == b->member.sources &&
           strcmp(a->notation, b->notation) == 0;
}

bool rule_drops_traces(const Rule *from, const Rule *to)
{
    return from->traits.has_traces &&
           (to->traits.has_traces ? to->states < from->states : to->states != from->states);
}

bool rule_is_scenery(const Rule *rule, uint8_t state)
{
    enum { SAMPLES = 4096 };
    uint64_t random = 0;
    for (int sample = 0; sample < SAMPLES; sample++) {
        uint8_t cells[9];
        for (int i = 0; i < 9; i++) {
            uint64_t bits = random_next(&random);
            cells[i] = (uint8_t)(bits & 1   ? 0
                                 : bits & 2 ? 1
                                            : (bits >> 2) % (uint64_t)rule->states);
        }
        int neighbour = (5 + sample % 8) % 9;
        cells[neighbour] = 0;
        uint8_t without = rule_next(rule, cells);
        cells[neighbour] = state;
        if (rule_next(rule, cells) != without)
            return false;
    }
    return true;
}
