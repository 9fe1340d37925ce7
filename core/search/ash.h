/* Whether what a soup has come to is its ash: objects that never disturb each other again. */
#pragma once

#include "core/analysis/recogniser.h"

typedef enum {
    ASH_SETTLED,
    ASH_STRANGE,  /* some of it would have to be studied first */
    ASH_RESTLESS, /* some of it does not come back */
    ASH_CROSSING, /* a ship may yet meet something */
} AshKind;

/* Goes on from a recogniser's look, and joins its clusters until each is clear of the others. */
bool ash_examine(Recogniser *recogniser, AshKind *kind, Task *task);

/* What settled ash would be at a generation if it had always been there, as by cells_digest. */
uint64_t ash_digest(const Recogniser *recogniser, int64_t generation);
int64_t ash_population(const Recogniser *recogniser, int64_t generation);
