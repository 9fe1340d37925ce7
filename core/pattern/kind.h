/* What kind of thing a pattern is, by its own account. Nothing is played to find out. */
#pragma once

#include "core/pattern/summary.h"

typedef enum {
    PATTERN_STILL_LIFE,
    PATTERN_OSCILLATOR,
    PATTERN_SPACESHIP,
    PATTERN_GUN,
    PATTERN_PUFFER,
    PATTERN_METHUSELAH,
    PATTERN_PART,
    PATTERN_SYNTHESIS,
    PATTERN_OTHER,
    PATTERN_KINDS
} PatternKind;

/* By its name, or else its folder's, its description or its apgcode. */
PatternKind kind_of(const Summary *summary, const char *folder);

/* "Still life" */
const char *kind_name(PatternKind kind);
