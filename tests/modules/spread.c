/* Life on a lattice twice as coarse, so that its objects are known. It has a range of 2. */
#include <life/rule.h>

static int weight(int dx, int dy, const float *params)
{
    (void)params;
    return (dx || dy) && dx % 2 == 0 && dy % 2 == 0;
}

static uint8_t update(LifeCell *cell)
{
    return (cell->sum | cell->state) == 3;
}

LIFE_RULE(.name = "Spread", .states = 2, .update = update, .range = 2, .weight = weight);
