#include "core/rule/rule.h"

#include "core/base/basics.h"
#include "core/base/str.h"
#include "core/os/system.h"

#include <stdlib.h>

static void describe_states(Rule *rule, const LifeRule *definition)
{
    const char *noun = rule->has_species                 ? "Species"
                       : definition->flags & LIFE_SHADES ? "Level"
                                                         : "State";
    for (int state = 0; state < rule->states; state++) {
        char *name = rule->state_names[state];
        size_t size = sizeof rule->state_names[state];
        if (definition->state_names && definition->state_names[state])
            str_copy(name, size, definition->state_names[state]);
        else if (state == 0 || rule->states == 2)
            str_copy(name, size, state ? "Alive" : "Dead");
        else
            str_format(name, size, "%s %d", noun, state);
        rule->colors[state] = definition->colors ? definition->colors[state] : 0;
    }
}

void rule_describe(Rule *rule, const LifeRule *definition, const LifeListing *listing)
{
    const char *description =
        listing && listing->description ? listing->description : definition->description;
    str_copy(rule->name, sizeof rule->name, listing ? listing->name : definition->name);
    str_copy(rule->bare_notation, sizeof rule->bare_notation,
             definition->notation ? definition->notation : definition->name);
    str_copy(rule->notation, sizeof rule->notation, rule->bare_notation);
    str_copy(rule->description, sizeof rule->description, description ? description : "");
    rule->states = (int)definition->states;
    rule->planes = bit_length(definition->states - 1);
    rule->has_species = definition->flags & LIFE_SPECIES;
    describe_states(rule, definition);
}

ParamList rule_param_list(const Rule *rule)
{
    return (ParamList){rule->name, rule->params, rule->param_count,
                       rule->definition.flags & LIFE_RANDOM};
}

static uint8_t ask_law(const uint8_t cells[9], const void *data)
{
    return law_answer(data, (Query){cells + 4, .stride = 3}).states[0];
}

static void describe_sheets(Rule *rule)
{
    const Law *law = &rule->law;
    const SumPlan *plan = &law->plan;
    str_copy(rule->method, METHOD_SIZE,
             law->has_spans ? "by comparing sums with its two spans"
             : law->loops   ? "in its own loop over rows of cells"
                            : "with a call for each cell");
    if (law->has_weights)
        str_append(rule->method, METHOD_SIZE, ", after adding up %zu %s for each",
                   plan->taps[0].count,
                   plan->is_box || plan->across.lags[0] || plan->down.lags[0] ? "running sums"
                                                                              : "neighbours");
    if (!law->loops && !law->has_spans)
        str_append(rule->method, METHOD_SIZE, " (LIFE_LOOPS would make it faster)");
    else if (!law->has_weights && law->range > 2 && rule->definition.update)
        str_append(rule->method, METHOD_SIZE,
                   " (if it adds up its neighbours, a weight function would make it faster)");
}

/* Everything that follows from the values of the parameters. */
static bool set_up(Rule *rule, const Tuning *tuning, Error *error)
{
    const LifeRule *definition = &rule->definition;
    memcpy(rule->values, tuning->values, sizeof rule->values);
    rule->seed = tuning->seed;
    params_append(rule->notation, sizeof rule->notation, rule_param_list(rule), tuning);
    Extension *more = rule->member.rule ? NULL : module_descriptor(rule->module)->rule_extension;
    if (!law_init(&rule->law, definition, more, tuning, rule->isa, error))
        return false;
    rule->plain = *definition;
    if (!definition->next) {
        rule->plain.next = ask_law;
        rule->plain.data = &rule->law;
    }
    if (!traits_find(&rule->traits, &rule->law, &rule->plain))
        return fail_memory(error);
    rule->counting = counting_find(&rule->law, &rule->traits);
    if (!rule->traits.is_plain) {
        describe_sheets(rule);
        return true;
    }
    if (!stepper_init(&rule->stepper, &rule->law, &rule->plain, rule->method, error))
        return false;
    rule->kernel = rule->stepper.kernel;
    rule->kernel_data[0] = rule->kernel_data[1] = rule->stepper.data;
    rule->circuit = rule->stepper.circuit;
    rule->cellwise = rule->stepper.cellwise.cache ? &rule->stepper.cellwise : NULL;
    return true;
}

/* The twin shares all that the rule has, its count of references included. */
static bool add_twin(Rule *rule, Error *error)
{
    Backdrop background =
        rule->param_count ? BACKDROP_NONE : traits_possible_background(&rule->traits, &rule->law);
    if (background == BACKDROP_NONE)
        return true;
    Rule *twin = rule->twin = malloc(sizeof *twin);
    if (!twin)
        return fail_memory(error);
    memcpy(twin, rule, sizeof *twin);
    twin->twin = rule;
    twin->traits = traits_against(rule->traits, background);
    twin->kernel.step = stepper_step_inverted;
    twin->circuit = NULL;
    twin->cellwise = NULL;
    for (int parity = 0; parity < 2; parity++) {
        twin->inversions[parity] =
            (Inversion){&rule->stepper, traits_background(&twin->traits, parity),
                        traits_background(&twin->traits, parity + 1)};
        twin->kernel_data[parity] = &twin->inversions[parity];
    }
    return true;
}

static Rule *allocate(Module *module, Member member, Isa isa, Error *error)
{
    Rule *rule = calloc(1, sizeof *rule);
    if (!rule) {
        error_set_memory(error);
        return NULL;
    }
    atomic_init(&rule->references, 1);
    rule->module = module_retain(module);
    rule->member = member;
    rule->isa = isa;
    return rule;
}

static bool read_rule(Rule *rule, const LifeListing *listing, Error *error)
{
    const LifeRule *given =
        rule->member.rule ? rule->member.rule : module_descriptor(rule->module)->rule;
    if (!module_read_rule(given, &rule->definition, error) ||
        !params_read(&rule->definition, rule->params, &rule->param_count, error))
        return false;
    rule_describe(rule, &rule->definition, listing);
    Tuning tuning = params_initial(rule_param_list(rule));
    rule->is_seed_drawn = rule_param_list(rule).takes_seed;
    tuning.seed = rule->is_seed_drawn ? system_entropy() % 1000000000 : 0; /* easy to write down */
    return set_up(rule, &tuning, error) && add_twin(rule, error);
}

Rule *rule_new(Module *module, Member member, const LifeListing *listing, Isa isa, Error *error)
{
    Rule *rule = allocate(module, member, isa, error);
    if (!rule) {
        family_close(module, member);
        return NULL;
    }
    if (read_rule(rule, listing, error))
        return rule;
    error_prefix(error, "%s", module_path(module));
    rule_release(rule);
    return NULL;
}

Rule *rule_with_tuning(Rule *rule, const Tuning *tuning, Error *error)
{
    ParamList list = rule_param_list(rule);
    if (!list.count && !list.takes_seed)
        return rule_retain(rule);
    Rule *sibling = params_check(list, tuning->values, error)
                        ? allocate(rule->module, rule->member, rule->isa, error)
                        : NULL;
    if (!sibling)
        return NULL;
    sibling->first = rule_retain(rule->first ? rule->first : rule);
    sibling->definition = rule->definition;
    sibling->param_count = rule->param_count;
    memcpy(sibling->params, rule->params, sizeof rule->params);
    sibling->is_seed_drawn = rule->is_seed_drawn && !tuning->has_seed;
    rule_describe(sibling, &rule->definition,
                  &(LifeListing){.name = rule->name, .description = rule->description});
    Tuning own = *tuning;
    own.seed = list.takes_seed && tuning->has_seed ? tuning->seed : rule->seed;
    if (set_up(sibling, &own, error))
        return sibling;
    rule_release(sibling);
    return NULL;
}

Rule *rule_with_values(Rule *rule, const float *values, uint64_t seed, Error *error)
{
    Tuning tuning = {.seed = seed, .has_seed = true};
    memcpy(tuning.values, values, (size_t)rule->param_count * sizeof *values);
    return rule_with_tuning(rule, &tuning, error);
}

bool rule_reseed(Rule **rule, uint64_t seed, Error *error)
{
    if (!(*rule)->traits.is_random)
        return true;
    Rule *sibling = rule_with_values(*rule, (*rule)->values, seed, error);
    rule_release(*rule);
    *rule = sibling;
    return sibling != NULL;
}

Rule *rule_with_values_of(Rule *rule, const Rule *old, Error *error)
{
    Tuning tuning = params_initial(rule_param_list(rule));
    tuning.seed = old->seed;
    tuning.has_seed = old->traits.is_random;
    for (int i = 0; i < rule->param_count; i++)
        for (int k = 0; k < old->param_count; k++)
            if (str_equal_nocase(rule->params[i].name, old->params[k].name) &&
                old->values[k] != old->params[k].initial)
                tuning.values[i] = params_nearest(&rule->params[i], old->values[k]);
    return rule_with_tuning(rule, &tuning, error);
}

Rule *rule_for_ground(Rule *rule, bool is_plane)
{
    return rule->twin && is_plane != (rule->traits.background != BACKDROP_NONE) ? rule->twin : rule;
}

Rule *rule_retain(Rule *rule)
{
    rule_for_ground(rule, false)->references++;
    return rule;
}

void rule_release(Rule *rule)
{
    rule = rule ? rule_for_ground(rule, false) : NULL;
    if (!rule || --rule->references > 0)
        return;
    free(rule->twin);
    stepper_free(&rule->stepper);
    law_free(&rule->law);
    if (!rule->first)
        family_close(rule->module, rule->member);
    rule_release(rule->first);
    module_release(rule->module);
    free(rule);
}

bool rule_is_sibling(const Rule *a, const Rule *b)
{
    return module_is_same(a->module, b->module) && a->member.sources == b->member.sources &&
           strcmp(a->bare_notation, b->bare_notation) == 0;
}

bool rule_is_same(const Rule *a, const Rule *b)
{
    return rule_is_sibling(a, b) && strcmp(a->notation, b->notation) == 0;
}

bool rule_drops_traces(const Rule *from, const Rule *to)
{
    return from->traits.has_traces && !to->traits.has_traces && to->states != from->states;
}

uint8_t rule_foretell(const Rule *rule, uint8_t *square, int64_t x, int64_t y, int64_t generation)
{
    int side = 2 * rule->traits.reach + 1;
    for (int i = 0; traits_background(&rule->traits, generation) && i < side * side; i++)
        square[i] ^= 1;
    return law_next_state(&rule->law, (Query){square + side * side / 2, side, x, y, generation}) ^
           traits_background(&rule->traits, generation + 1);
}

bool rule_is_scenery(const Rule *rule, uint8_t state)
{
    enum { SAMPLES = 4096 };
    if (!rule->traits.is_plain)
        return false;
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
