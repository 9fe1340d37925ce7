/* What a module that was compiled for release 1.0 relies on. Structs may only grow at their end. */
#include "tests/support/test.h"

#include <life/kernel.h>

/* On a machine with 64-bit pointers. */
#define FIELD(type, field, offset)                      \
    {                                                   \
#type "." #field, offsetof(type, field), offset \
    }

static const struct {
    const char *name;
    size_t now, released;
} facts[] = {
    FIELD(LifeRule, size, 0),          FIELD(LifeRule, name, 8),
    FIELD(LifeRule, states, 16),       FIELD(LifeRule, next, 24),
    FIELD(LifeRule, data, 32),         FIELD(LifeRule, notation, 40),
    FIELD(LifeRule, description, 48),  FIELD(LifeRule, state_names, 56),
    FIELD(LifeRule, colors, 64),       FIELD(LifeRule, flags, 72),
    FIELD(LifeRule, extension, 80),    FIELD(LifeHost, size, 0),
    FIELD(LifeHost, fail, 8),          FIELD(LifeHost, read_file, 16),
    FIELD(LifeListing, size, 0),       FIELD(LifeListing, name, 8),
    FIELD(LifeListing, notation, 16),  FIELD(LifeListing, description, 24),
    FIELD(LifeModule, abi_version, 0), FIELD(LifeModule, size, 4),
    FIELD(LifeModule, rule, 8),        FIELD(LifeModule, family, 16),
    FIELD(LifeModule, list, 24),       FIELD(LifeModule, open, 32),
    FIELD(LifeModule, close, 40),      FIELD(LifeModule, file_suffix, 48),
    FIELD(LifeKernel, step, 0),        {"LIFE_ABI_VERSION", LIFE_ABI_VERSION, 1},
    {"LIFE_SPECIES", LIFE_SPECIES, 1}, {"LIFE_ESSENTIAL_FLAGS", LIFE_ESSENTIAL_FLAGS, 0xFFFF0000},
};

TEST_EACH(the_header_has_the_layout_that_was_released, sizeof(void *) == 8 ? LENGTH(facts) : 0)
{
    ck_assert_msg(facts[_i].now == facts[_i].released, "%s is %zu, and was %zu", facts[_i].name,
                  facts[_i].now, facts[_i].released);
}
