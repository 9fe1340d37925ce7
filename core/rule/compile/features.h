/* What rules tend to go by, as gates for a draft to start from. Those that it does not use cost
 * nothing in the end. */
#pragma once

#include "core/rule/compile/draft.h"

/* The neighbours themselves. */
void features_offer_cells(Draft *draft);

/* How many neighbours are in each sight's state, in binary. */
void features_offer_counts(Draft *draft);

/* How they lie, in terms that turning and mirroring leave alone. These tell all of Hensel's letters
 * apart. The rule must go by all eight. */
void features_offer_shapes(Draft *draft);
