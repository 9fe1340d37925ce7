/* The cheapest way to add up a rule's weights.
 *
 * If T is a running sum of the values V down each column, then V(y) = T(y) - T(y - 1), and a sum of
 * weights times V is a sum of the weights' differences times T. In a run of equal weights all but
 * two differences are 0. So a shape made of runs costs its width, and with a running sum along the
 * rows as well, a square costs its four corners at any range:
 *
 *     weights     down the columns     and along the rows
 *     . . . .        .  -  -  -           +  .  .  -
 *     . 1 1 1        .  .  .  .           .  .  .  .
 *     . 1 1 1        .  +  +  +           -  .  .  +
 *
 * Likewise two running sums flatten a slope, and one over every other cell a chequerboard. They may
 * wrap around, as long as a lane is wide enough to tell all the sums apart. */
#pragma once

#include "core/rule/sheet/weights.h"

/* How far past the range, up and to the left, a tap may lie. */
enum { MAX_LAG = 2 };

/* The running sums along one axis. Each adds the entry so many cells before. 0 ends the list. */
typedef struct {
    int lags[MAX_LAG];
} Passes;

/* Weights that are the same above and below are folded, up to this range: each pair of rows is
 * added first, into a row of so many entries, and only the taps of one half remain. */
enum { MAX_FOLDED_RANGE = 56, FOLD_STRIDE = BLOCK_SIDE + 2 * MAX_FOLDED_RANGE };

/* An entry of the table that counts for a cell. Among folded rows, dx alone says where it is. */
typedef struct {
    int16_t dx, dy;
} Tap;

/* Taps of one weight, which are added before they are multiplied. */
typedef struct {
    uint32_t weight, count;
} TapGroup;

typedef struct {
    Tap *items; /* group after group */
    TapGroup *groups;
    size_t count, group_count;
} Taps;

typedef struct {
    Passes across, down;
    bool is_box; /* all rows weigh the same, so the table adds up as many as there are in range */
    int lane;    /* the bytes in an entry of the table: 1, 2 or 4 */

    /* If not 0, the table has plain values in 2 bytes and the sums take 4: only so many taps are
     * added before they are widened. This suits smooth weights, which must fit 16 bits. */
    uint32_t widens_after;
    bool is_folded;

    Taps taps[MAX_WEIGHTINGS];
    double cost; /* about the processor's cycles for a cell */
} SumPlan;

/* Free it even after a failure. */
bool sum_plan_init(SumPlan *plan, const Weights *weights, Error *error);
void sum_plan_free(SumPlan *plan);
