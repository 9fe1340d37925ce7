/* What a rule must pass. A check that finds a fault convicts, and does not return. */
#pragma once

#include "core/rule/rule.h"

/* That `next` reads only its nine cells and returns a valid state, the same each time. Returns
 * on how many neighbourhoods it was tried. */
size_t check_next(const LifeRule *rule);

/* That a loaded module has no call to the clock or to a source of chance, however rare. */
void check_imports(const char *file);

/* That each of its kernels which this processor can run agrees with `next`. */
void check_kernels(const LifeRule *rule);
