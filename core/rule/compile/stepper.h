/* The quickest way to advance a block under a rule of the 3 x 3 cells alone. */
#pragma once

#include "core/rule/compile/cellwise.h"

enum { METHOD_SIZE = 200 };

typedef struct {
    LifeKernel kernel;
    const void *data;

    struct Circuit *circuit; /* or NULL; a rule with a kernel of its own may have one too */
    Cellwise cellwise;       /* with a cache only if the rule has neither */
} Stepper;

/* `plain` is the law as a `next` function. Both must outlive the stepper, which must not move.
 * Says in `method` how it runs. Free it even after a failure. */
bool stepper_init(Stepper *stepper, const Law *law, const LifeRule *plain, char method[METHOD_SIZE],
                  Error *error);
void stepper_free(Stepper *stepper);

/* A stepper for cells that are differences from a background. */
typedef struct {
    const Stepper *stepper;
    bool is_alive_now, is_alive_next;
} Inversion;

/* A LifeKernel's step for a rule of two states, with an Inversion as its data. */
void stepper_step_inverted(const uint64_t *const blocks[9], uint64_t *out, const void *data);
