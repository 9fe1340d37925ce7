/* What a rule must pass. A check that finds a fault convicts, and does not return. */
#pragma once

#include "core/rule/rule.h"

/* That `next` returns, within range, and the same each time. Returns how often it was tried. */
size_t check_next(const LifeRule *rule);

/* That each of its kernels which this processor can run agrees with `next`. */
void check_kernels(const LifeRule *rule);

/* Cell updates a second, on one block of soup. */
double check_speed(const Rule *rule);
