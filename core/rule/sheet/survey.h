/* Finding out what a law is like, by asking it. */
#pragma once

#include "core/rule/orientation.h"
#include "core/rule/sheet/law.h"

enum { SOME_DEAD = 1, SOME_ALIVE = 2 };

/* What comes of a board that is all in one state: either of those, or both. All places and times
 * are tried unless the period is very long, and chance is tried at its extremes. 0 if there is no
 * memory. */
unsigned survey_uniform_board(const Law *law, uint8_t state);

/* Whether a deterministic law that sees no places plays the same when turned. The weights are
 * compared, and the rest is a sample. */
bool survey_is_symmetric(const Law *law, Orientation way, Lattice lattice);
