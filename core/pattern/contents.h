/* What a pattern file holds, once it has been read. */
#pragma once

#include "core/pattern/notes.h"
#include "core/world/world.h"

/* What a file that names no rule means, in every format. */
#define DEFAULT_RULE "B3/S23"

typedef struct {
    World *world;
    Notes notes;
    bool has_others; /* its file holds more patterns, which pattern_list can name */
} Pattern;

void pattern_free(Pattern *pattern);
