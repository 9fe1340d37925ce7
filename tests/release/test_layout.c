/* What a module that was compiled for a release relies on. Structs may only grow at their end. */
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
    FIELD(LifeRule, size, 0),
    FIELD(LifeRule, name, 8),
    FIELD(LifeRule, states, 16),
    FIELD(LifeRule, next, 24),
    FIELD(LifeRule, data, 32),
    FIELD(LifeRule, notation, 40),
    FIELD(LifeRule, description, 48),
    FIELD(LifeRule, state_names, 56),
    FIELD(LifeRule, colors, 64),
    FIELD(LifeRule, flags, 72),
    FIELD(LifeRule, extension, 80),
    FIELD(LifeHost, size, 0),
    FIELD(LifeHost, fail, 8),
    FIELD(LifeHost, read_file, 16),
    FIELD(LifeListing, size, 0),
    FIELD(LifeListing, name, 8),
    FIELD(LifeListing, notation, 16),
    FIELD(LifeListing, description, 24),
    FIELD(LifeModule, abi_version, 0),
    FIELD(LifeModule, size, 4),
    FIELD(LifeModule, rule, 8),
    FIELD(LifeModule, family, 16),
    FIELD(LifeModule, list, 24),
    FIELD(LifeModule, open, 32),
    FIELD(LifeModule, close, 40),
    FIELD(LifeModule, file_suffix, 48),
    FIELD(LifeKernel, step, 0),
    {"LIFE_ABI_VERSION", LIFE_ABI_VERSION, 1},
    {"LIFE_SPECIES", LIFE_SPECIES, 1},
    {"LIFE_ESSENTIAL_FLAGS", LIFE_ESSENTIAL_FLAGS, 0xFFFF0000},

    /* Since 1.1. */
    FIELD(LifeRule, update, 88),
    FIELD(LifeRule, block, 96),
    FIELD(LifeRule, range, 104),
    FIELD(LifeRule, range_for, 112),
    FIELD(LifeRule, weight, 120),
    FIELD(LifeRule, value, 128),
    FIELD(LifeRule, family_weight, 136),
    FIELD(LifeRule, family_value, 144),
    FIELD(LifeRule, period, 152),
    FIELD(LifeRule, params, 160),
    FIELD(LifeModule, rule_extension, 56),
    FIELD(LifeParam, size, 0),
    FIELD(LifeParam, name, 8),
    FIELD(LifeParam, initial, 16),
    FIELD(LifeParam, least, 24),
    FIELD(LifeParam, most, 32),
    FIELD(LifeParam, is_whole, 40),
    FIELD(LifeParam, description, 48),
    FIELD(LifeCell, state, 0),
    FIELD(LifeCell, sum, 4),
    FIELD(LifeCell, total, 8),
    FIELD(LifeCell, params, 16),
    FIELD(LifeCell, data, 24),
    FIELD(LifeCell, x, 32),
    FIELD(LifeCell, y, 36),
    FIELD(LifeCell, generation, 40),
    FIELD(LifeCell, host.self, 48),
    FIELD(LifeCell, host.stride, 56),
    FIELD(LifeCell, host.range, 64),
    FIELD(LifeCell, host.stray_dx, 68),
    FIELD(LifeCell, host.stray_dy, 72),
    FIELD(LifeCell, host.counter, 76),
    FIELD(LifeCell, host.key, 80),
    FIELD(LifeCell, host.around, 84),
    FIELD(LifeCell, host.has_looked, 93),
    {"LifeCell", sizeof(LifeCell), 96},
    {"LIFE_HEXAGONAL", LIFE_HEXAGONAL, 2},
    {"LIFE_SHADES", LIFE_SHADES, 4},
    {"LIFE_TRACES", LIFE_TRACES, 8},
    {"LIFE_PLACE_ONLY", LIFE_PLACE_ONLY, 16},
    {"LIFE_RANDOM", LIFE_RANDOM, 0x10000},
};

TEST_EACH(the_header_has_the_layout_that_was_released, sizeof(void *) == 8 ? LENGTH(facts) : 0)
{
    ck_assert_msg(facts[_i].now == facts[_i].released, "%s is %zu, and was %zu", facts[_i].name,
                  facts[_i].now, facts[_i].released);
}
