/* The isotropic rules in which a pattern evolves as it does, from the transitions that it uses. */
#pragma once

#include "core/analysis/cells.h"

enum { RULE_RANGE_SIZE = 128 };

/* Start from zeroes. By the 3 x 3 cells, a bit each in reading order: whether the middle one has
 * been seen to be dead next, and alive next. */
typedef struct {
    bool seen[512][2];
} Transitions;

/* Whether the rule's live cells follow one that Hensel's notation can name. */
bool rule_range_applies(const Traits *traits, int states);

/* Notes all that leads from one phase to the next. */
bool rule_range_watch(Transitions *transitions, const Cells *now, const Cells *next, Grid grid,
                      Error *error);

/* With the fewest transitions and with the most: "B3/S23-a". Both are "" if the same cells led to
 * different ends, as beside a wall. */
void rule_range_write(const Transitions *transitions, char fewest[RULE_RANGE_SIZE],
                      char most[RULE_RANGE_SIZE]);
