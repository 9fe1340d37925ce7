/* A rule that is ready to run. It never changes once made, so any thread may use it. */
#pragma once

#include "core/rule/load/family.h"
#include "core/rule/traits.h"

#include <stdatomic.h>

typedef struct {
    char name[RULE_NAME_SIZE];     /* for people */
    char notation[RULE_NAME_SIZE]; /* for pattern files */
    char description[512];
    int states, planes;
    bool has_species;
    Traits traits;
    char state_names[MAX_STATES][24];
    uint32_t colors[MAX_STATES]; /* as in LifeRule */

    /* Advances a block by one generation, as in <life/kernel.h>, with the instructions of `isa`. */
    LifeKernel kernel;
    const void *kernel_data;
    Isa isa;
    char method[64]; /* how it runs, in words */

    /* Private. */
    atomic_int references;
    Module *module;
    Member member;
    LifeRule definition;
    struct Circuit *circuit;
    struct Cache *cache;
} Rule;

/* `member` is zeroed for the module's one rule. Otherwise it is taken over, even on failure.
 * `listing` is optional and gives a member its name. */
Rule *rule_new(Module *module, Member member, const LifeListing *listing, Isa isa, Error *error);
Rule *rule_retain(Rule *rule);
void rule_release(Rule *rule);

/* The part of rule_new that copies names and colours. */
void rule_describe(Rule *rule, const LifeRule *definition, const LifeListing *listing);

/* Whether a state is, for all that a sample shows, the same to its neighbours as a dead cell. */
bool rule_is_scenery(const Rule *rule, uint8_t state);

/* Whether cells that move from one rule to another keep only their life: 1 for the odd states, and
 * 0 for the traces. A rule of as many states is taken for a variant, and gets them as they are. */
bool rule_drops_traces(const Rule *from, const Rule *to);

/* The .rule text of a rule that came with a pattern, and is to be saved with it. Otherwise NULL. */
static inline const char *rule_own_text(const Rule *rule)
{
    return rule->member.own_text;
}

/* Whether two rules come from the same code and the same files. */
bool rule_is_same(const Rule *a, const Rule *b);

static inline uint8_t rule_next(const Rule *rule, const uint8_t cells[9])
{
    uint8_t state = rule->definition.next(cells, rule->definition.data);
    return state < rule->states ? state : 0;
}

static inline void rule_step(const Rule *rule, const uint64_t *const blocks[9], uint64_t *out)
{
    rule->kernel.step(blocks, out, rule->kernel_data);
}
