/* The grids on which a rule has a meaning. */
#pragma once

#include "core/rule/rule.h"
#include "core/world/grid.h"

/* Fails with ERROR_NEEDS_GRID, and says what the rule needs. */
bool fit_check(Rule *rule, Grid grid, Error *error);

/* `wanted` if the rule can run on it, or else the likest grid on which it can. `usual` is a finite
 * grid, whose sides take the place of endless ones. */
Grid world_nearest_grid(Rule *rule, Grid wanted, Grid usual);
