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
 * A module links against nothing of the host, and a compiled module works in every later release:
 * each struct here holds its size, fields are only ever appended, and zero means absent.
 * All strings are UTF-8. The host copies the ones that it keeps. */
#ifndef LIFE_RULE_H
#define LIFE_RULE_H

#include <stddef.h>
#include <stdint.h>

#define LIFE_ABI_VERSION 1

/* A flag: the live states are rival species that all obey the same law, as in QuadLife. */
#define LIFE_SPECIES 1u

/* A host ignores a flag that it does not know, unless it is one of these: then it refuses the rule.
 * They are kept for rules that `next` alone would run wrongly. */
#define LIFE_ESSENTIAL_FLAGS 0xFFFF0000u

typedef struct LifeRule {
    uint32_t size; /* sizeof(LifeRule); LIFE_RULE fills it in, and `open` must do so itself */

    /* Required. What the menu shows and --rule takes, in any case. Like `notation`, it has
     * at most 255 bytes, and no ':' or line break. */
    const char *name;

    /* Required. From 2 to 256. State 0 is dead, and every other state is alive. */
    uint32_t states;

    /* Required. The state that the middle cell takes in the next generation, below `states`.
     * `cells` is the 3x3 block in reading order: NW N NE, W self E, SW S SE.
     *
     * It must be pure: the host calls it from many threads at once, remembers its answers, and
     * may never call it for the cells on the board at all. */
    uint8_t (*next)(const uint8_t cells[9], const void *data);

    /* Handed to `next` and `extension`. The module owns it. */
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
     * rule is, or with NULL. Called on any thread. <life/kernel.h> defines the first such id. */
    const void *(*extension)(const char *id, const void *data);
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

/* Defines a module of one rule, from the fields of a LifeRule. */
#define LIFE_RULE(...)                                                              \
    static const LifeRule life_only_rule = {.size = sizeof(LifeRule), __VA_ARGS__}; \
    LIFE_MODULE(.rule = &life_only_rule)

#endif
