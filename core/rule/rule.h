/* A rule that is ready to run. It never changes once made, so any thread may use it. */
#pragma once

#include "core/rule/compile/stepper.h"
#include "core/rule/counting.h"
#include "core/rule/load/family.h"

#include <stdatomic.h>

typedef struct Rule {
    char name[RULE_NAME_SIZE];          /* for people */
    char notation[RULE_TEXT_SIZE];      /* for pattern files: ForestFire(growth=0.02,seed=7) */
    char bare_notation[RULE_NAME_SIZE]; /* the same without the brackets */
    char description[512];
    int states, planes;
    bool has_species;
    Traits traits;
    Counting counting;
    char state_names[MAX_STATES][24];
    uint32_t colors[MAX_STATES]; /* as in LifeRule */

    int param_count;
    Param params[MAX_PARAMS];
    float values[MAX_PARAMS];
    uint64_t seed;      /* 0 unless it is random */
    bool is_seed_drawn; /* nobody has chosen the seed */

    /* How it runs, in words that follow "It runs", and in brackets what would make it faster. */
    char method[METHOD_SIZE];
    Isa isa;

    /* Any rule can be asked about one cell, or run on a sheet. */
    Law law;

    /* A plain rule also advances a block, as in <life/kernel.h>. The data is by the generation's
     * parity, which matters only against a flashing background. */
    LifeKernel kernel;
    const void *kernel_data[2];

    /* Most plain rules are also a circuit, which works on any vector of cells. One whose kernel
     * takes a cell at a time can do just some of them. Either may be NULL. */
    const struct Circuit *circuit;
    const Cellwise *cellwise;

    /* Private. */
    atomic_int references;
    Module *module;
    Member member;
    LifeRule definition, plain; /* the second has a `next` in any case */
    Stepper stepper;
    struct Rule *first; /* the sibling that owns the member, unless this one does */
    struct Rule *twin;  /* see rule_for_ground */
    Inversion inversions[2];
} Rule;

/* `member` is zeroed for the module's one rule. Otherwise it is taken over, even on failure.
 * `listing` is optional and gives a member its name. */
Rule *rule_new(Module *module, Member member, const LifeListing *listing, Isa isa, Error *error);
Rule *rule_retain(Rule *rule);
void rule_release(Rule *rule);

/* Rules that differ only in their values and their seed are siblings. These make one, for the
 * caller to release, quickly enough to follow a slider. They fail on a value that is out of range,
 * or with which a sum could overflow. A rule that is not random ignores the seed. */
Rule *rule_with_values(Rule *rule, const float *values, uint64_t seed, Error *error);
Rule *rule_with_tuning(Rule *rule, const Tuning *tuning, Error *error);

/* Takes the seed of an earlier version, and by name the values that were not its defaults. */
Rule *rule_with_values_of(Rule *rule, const Rule *old, Error *error);

/* Swaps a random rule for its sibling with this seed. On failure, it is released and NULL. */
bool rule_reseed(Rule **rule, uint64_t seed, Error *error);

ParamList rule_param_list(const Rule *rule);

/* "(growth=0.02,seed=7)", or "". */
static inline const char *rule_brackets(const Rule *rule)
{
    return rule->notation + strlen(rule->bare_notation);
}

/* Whether any parameter is not at its default. */
static inline bool rule_is_tuned(const Rule *rule)
{
    int same = 0;
    while (same < rule->param_count && rule->values[same] == rule->params[same].initial)
        same++;
    return same < rule->param_count;
}

/* A rule with B0 has a twin for the plane, whose cells are differences from the background. This
 * gives the one that suits, or the rule itself. A reference to either holds both. */
Rule *rule_for_ground(Rule *rule, bool is_plane);

/* The part of rule_new that copies names and colours. */
void rule_describe(Rule *rule, const LifeRule *definition, const LifeListing *listing);

/* Whether a state is, for all that a sample shows, the same to its neighbours as a dead cell. */
bool rule_is_scenery(const Rule *rule, uint8_t state);

/* Whether cells that move from one rule to another keep only their life: 1 for the odd states, and
 * 0 for the traces. A rule of as many states is taken for a variant, and gets them as they are. So
 * does one with traces of its own, which keeps only the life of the states that it lacks. */
bool rule_drops_traces(const Rule *from, const Rule *to);

/* The .rule text of a rule that came with a pattern, and is to be saved with it. Otherwise NULL. */
static inline const char *rule_own_text(const Rule *rule)
{
    return rule->member.own_text;
}

/* Whether two rules come from the same code and the same files; and also have the same values. */
bool rule_is_sibling(const Rule *a, const Rule *b);
bool rule_is_same(const Rule *a, const Rule *b);

/* What the rule's own function says for one cell or block, with its faults: see law.h. */
static inline Answer rule_answer(const Rule *rule, Query query)
{
    return law_answer(&rule->law, query);
}

/* What a world will hold next at (x, y), from the square of its cells that has that one in the
 * middle and traits.reach on each side. It leaves in the square the states that the rule saw. */
uint8_t rule_foretell(const Rule *rule, uint8_t *square, int64_t x, int64_t y, int64_t generation);

/* For a plain rule, in true states. */
static inline uint8_t rule_next(const Rule *rule, const uint8_t cells[9])
{
    uint8_t state = rule->plain.next(cells, rule->plain.data);
    return state < rule->states ? state : 0;
}

/* For a plain rule that does not see the generation. */
static inline void rule_step(const Rule *rule, const uint64_t *const blocks[9], uint64_t *out)
{
    rule->kernel.step(blocks, out, rule->kernel_data[0]);
}
