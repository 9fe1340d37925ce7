/* A rule that is ready to run. It never changes once made, so any thread may use it. */
#pragma once

#include "block.h"
#include "module.h"

#include <stdatomic.h>

typedef enum { ISA_PORTABLE, ISA_AVX2 } Isa;

/* The best instruction set that this processor has. */
Isa isa_best(void);

enum { RULE_NAME_SIZE = 256 };

typedef struct {
    char name[RULE_NAME_SIZE];     /* for people */
    char notation[RULE_NAME_SIZE]; /* for pattern files */
    char description[512];
    int states, planes;
    bool has_species;
    bool fills_void; /* cells are born with no live neighbour, so it needs a bounded grid */
    char state_names[MAX_STATES][24];
    uint32_t colors[MAX_STATES]; /* as in LifeRule */

    /* Advances a block by one generation, as in <life/kernel.h>, with the instructions of `isa`. */
    LifeKernel kernel;
    const void *kernel_data;
    Isa isa;

    /* Private. */
    atomic_int references;
    Module *module;
    LifeRule *member;
    LifeRule definition;
    struct Cache *cache;
} Rule;

/* `member` is NULL for the module's one rule. Otherwise it came from the module's `open` and is
 * taken over, even on failure. `listing` is optional and gives a member its name. */
Rule *rule_new(Module *module, LifeRule *member, const LifeListing *listing, Isa isa, Error *error);
Rule *rule_retain(Rule *rule);
void rule_release(Rule *rule);

static inline void rule_step(const Rule *rule, const uint64_t *const blocks[9], uint64_t *out)
{
    rule->kernel.step(blocks, out, rule->kernel_data);
}
