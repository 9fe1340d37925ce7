/* The interface between Life and a rule module. This is a whole module:
 *
 *     #include <life/rule.h>
 *
 *     static uint8_t next(const uint8_t cells[9], const void *data)
 *     {
 *         (void)data;
 *         return cells[1] ^ cells[3] ^ cells[5] ^ cells[7];
 *     }
 *
 *     LIFE_RULE(.name = "Parity", .states = 2, .next = next);
 *
 * A rule that looks further, or has weights, parameters or chance, gives `update` in place of
 * `next`. One that moves things about in pairs of rows and columns gives `block`.
 *
 * A module links against nothing of the host, and a compiled module works in every later release:
 * LifeCell never changes, and each other struct here holds its size, only ever has fields appended,
 * and takes zero for absent.
 * All strings are UTF-8. The host copies the ones that it keeps. */
#ifndef LIFE_RULE_H
#define LIFE_RULE_H

#include <stddef.h>
#include <stdint.h>

#define LIFE_ABI_VERSION 1

#define LIFE_MAX_RANGE 500
#define LIFE_MAX_PARAMS 32

/* The flags of a rule. */
#define LIFE_SPECIES 0x1u     /* the live states are rivals under one law, as in QuadLife */
#define LIFE_HEXAGONAL 0x2u   /* cells are hexagons, with none to the north-east and south-west */
#define LIFE_SHADES 0x4u      /* the states are levels of one quantity, drawn as a gradient */
#define LIFE_TRACES 0x8u      /* only the odd states are alive, as in LifeHistory */
#define LIFE_PLACE_ONLY 0x10u /* `period` is for x and y, and the generation is always 0 */
#define LIFE_RANDOM 0x10000u  /* it calls life_random */

/* A host ignores a flag that it does not know, unless it is one of these: then it refuses the rule.
 * They are kept for rules that `next` alone would run wrongly. */
#define LIFE_ESSENTIAL_FLAGS 0xFFFF0000u

/* A number that the player can set, as in ForestFire(growth=0.02). */
typedef struct LifeParam {
    uint32_t size;    /* sizeof(LifeParam) */
    const char *name; /* up to 23 letters, digits and '_'; not "seed" */
    double initial, least, most;
    int is_whole;            /* it takes only whole numbers */
    const char *description; /* optional */
} LifeParam;

/* LIFE_PARAM("growth", 0.01, 0, 1), or LIFE_PARAM("R", 13, 1, 50, .is_whole = 1). */
#define LIFE_PARAM(its_name, its_default, its_least, ...)                                        \
    {                                                                                            \
        .size = sizeof(LifeParam), .name = its_name, .initial = its_default, .least = its_least, \
        .most = __VA_ARGS__                                                                      \
    }

/* What `update` and `block` are given. It is valid only during the call. */
typedef struct LifeCell {
    uint8_t state;
    int32_t sum, total;       /* of weight x value over the range, and of the weights alone */
    const float *params;      /* in the order of LifeRule.params */
    const void *data;         /* LifeRule.data */
    int32_t x, y, generation; /* each modulo `period`, and never negative */

    /* For life_at and life_random alone. */
    struct {
        const uint8_t *self;
        ptrdiff_t stride;
        int32_t range, stray_dx, stray_dy;
        uint32_t counter, key;
        uint8_t around[9], has_looked;
    } host;
} LifeCell;

/* The state of the cell dx to the right and dy down, each at most `range` either way. Beyond a
 * dead edge it is 0. A short loop over it is far quicker with LIFE_UNROLL before each `for`. */
static inline uint8_t life_at(LifeCell *cell, int dx, int dy);

/* A number in [0, 1), for a rule with LIFE_RANDOM. Draws are independent, and follow from the seed,
 * the generation, the cell's place and the number of draws before it in this call. */
static inline float life_random(LifeCell *cell);

typedef struct LifeRule {
    uint32_t size; /* sizeof(LifeRule); LIFE_RULE fills it in, and `open` must do so itself */

    /* Required. What the menu shows and --rule takes, in any case. Like `notation`, it has
     * at most 255 bytes, and no ':' or line break. */
    const char *name;

    /* Required. From 2 to 256. State 0 is dead, and the others are alive, but see LIFE_TRACES. */
    uint32_t states;

    /* A rule has one of `next`, `update` and `block`.
     *
     * The state that the middle cell takes in the next generation, below `states`.
     * `cells` is the 3x3 block in reading order: NW N NE, W self E, SW S SE.
     *
     * It must be pure: the host calls it from many threads at once, remembers its answers, and
     * may never call it for the cells on the board at all. So must every other function here.
     *
     * A rule that makes cells in empty space needs a bounded grid, unless it has two states, no
     * chance or parameters, and fills all of space at once (B0). On the plane, the host then keeps
     * each cell's difference from the background, and the rule still sees true states. */
    uint8_t (*next)(const uint8_t cells[9], const void *data);

    /* Handed to the rule's functions. The module owns it. */
    const void *data;

    /* What pattern files call the rule, if that is not its name: Life is "B3/S23". */
    const char *notation;

    /* A sentence or two for the player. */
    const char *description;

    /* Each has `states` entries, from state 0 up. A colour is 0xRRGGBB. A null name or a zero
     * colour leaves the choice to the host, so black is written 0xFF000000. */
    const char *const *state_names;
    const uint32_t *colors;

    uint32_t flags;

    /* Answers a versioned id with the struct that the id stands for, valid for as long as the
     * rule is, or with NULL. Called on any thread. See LIFE_KERNEL and LIFE_LOOPS. */
    const void *(*extension)(const char *id, const void *data);

    /* The cell's next state, below `states`. */
    uint8_t (*update)(LifeCell *cell);

    /* Rewrites a 2x2 block: NW NE SW SE. Blocks start on even coordinates in even generations, and
     * on odd ones in odd. `cell` is the north-west cell, as it was. */
    void (*block)(uint8_t cells[4], LifeCell *cell);

    /* The rest is for `update` and `block`, and is optional. */

    /* How far it looks in x and in y: 1 if absent, and at most LIFE_MAX_RANGE. Where a parameter
     * sets the distance, `range_for` gives it, and `range` is the most that it can be. */
    uint32_t range;
    int (*range_for)(const float *params);

    /* For `update`. With a weight for each offset in range, (0, 0) included, the host adds up
     * cell->sum, and far faster than a loop over life_at. A state counts for its `value`, or else
     * for itself. Either may be negative. A rule whose sum could overflow is refused. */
    int (*weight)(int dx, int dy, const float *params);
    int (*value)(uint8_t state);

    /* In place of those two, for a family. `cell` has only `params` and `data`, and for a weight
     * `x` and `y`. Weights may differ with those, as triangles' do, if their total is the same
     * everywhere. With `family_weight`, `period` is at most 4. */
    int (*family_weight)(int dx, int dy, const LifeCell *cell);
    int (*family_value)(uint8_t state, const LifeCell *cell);

    /* Lets the rule see its place and the generation, modulo this. */
    uint32_t period;

    /* At most LIFE_MAX_PARAMS, and then {0}. */
    const LifeParam *params;
} LifeRule;

/* What the host does for a module. Valid only during the call to `open` that received it. */
typedef struct LifeHost {
    uint32_t size;

    /* Says, in a sentence for the user, why a name that is this module's cannot be opened. */
    void (*fail)(const struct LifeHost *host, const char *reason);

    /* The text of the file with this bare name, in any case, in the first rules folder that has
     * one; or NULL. The text ends in a zero byte and is freed when `open` returns, so a rule
     * must copy what it keeps of it. */
    const char *(*read_file)(const struct LifeHost *host, const char *name);
} LifeHost;

/* A member of a family that has a name of its own and a place in the menu. */
typedef struct LifeListing {
    uint32_t size;           /* sizeof(LifeListing) */
    const char *name;        /* "HighLife" */
    const char *notation;    /* "B36/S23", which is what `open` is then asked for */
    const char *description; /* optional */
} LifeListing;

/* Initialises a LifeListing from its name, notation and description. */
#define LIFE_LISTING(...)                \
    {                                    \
        sizeof(LifeListing), __VA_ARGS__ \
    }

/* A module offers one rule, a family of rules that it makes on request, or both. */
typedef struct LifeModule {
    uint32_t abi_version; /* LIFE_ABI_VERSION */
    uint32_t size;        /* sizeof(LifeModule) */

    const LifeRule *rule;

    /* The family's title in the menu, and its members there: one for each index from 0, then NULL.
     * A listing stays valid while the module is loaded. Both are optional. In a module without
     * `open`, listings are aliases for other modules' rules: they stay out of the menu, and serve
     * only when nothing else has the name. */
    const char *family;
    const LifeListing *(*list)(uint32_t index);

    /* Makes the rule that `name` stands for. Returns NULL if the name is not this module's; if it
     * is, but is invalid, calls host->fail first. Called on any thread, and on several at once. */
    LifeRule *(*open)(const char *name, const LifeHost *host);

    /* Optional. Called once for each rule that `open` made, after its last use, on any thread. */
    void (*close)(LifeRule *rule);

    /* Optional, for a family whose members are files, as in ".rule". The menu lists each such file
     * in the rules folders by its name without this, and the family is asked after all others. */
    const char *file_suffix;

    /* More extensions of `rule`. LIFE_RULE fills it in. */
    const void *(*rule_extension)(const char *id, const void *data);
} LifeModule;

#ifdef __cplusplus
#define LIFE_LINKAGE extern "C"
#else
#define LIFE_LINKAGE
#endif

#ifdef _WIN32
#define LIFE_EXPORT LIFE_LINKAGE __declspec(dllexport)
#else
#define LIFE_EXPORT LIFE_LINKAGE __attribute__((visibility("default")))
#endif

/* Defines the one symbol that a module exports, from the fields of a LifeModule. */
#define LIFE_MODULE(...)                         \
    LIFE_EXPORT const LifeModule life_module = { \
        .abi_version = LIFE_ABI_VERSION, .size = sizeof(LifeModule), __VA_ARGS__}

/* Defines a module of one rule, from the fields of a LifeRule. The rule's function is compiled into
 * loops over rows of cells, which the compiler can turn into vector code. */
#define LIFE_RULE(...)                                                              \
    static const LifeRule life_only_rule = {.size = sizeof(LifeRule), __VA_ARGS__}; \
    LIFE_DEFINE_LOOPS(life_only_loops, life_only_rule)                              \
    LIFE_MODULE(.rule = &life_only_rule, .rule_extension = life_only_loops)

/* The same loops for a family: LIFE_LOOPS(loops, .update = update) defines the function `loops`, to
 * be the `extension` of each member that has this `update`. Likewise for `next` and `block`. */
#define LIFE_LOOPS(name, ...)                                                     \
    static const LifeRule name##_model = {.size = sizeof(LifeRule), __VA_ARGS__}; \
    LIFE_DEFINE_LOOPS(name, name##_model)                                         \
    typedef int name##_takes_a_semicolon

#include <life/loops.h>

#endif
