/* A rule for Life. Build it with `life rules build --watch TEMPLATE.c` and choose it in the Rule
 * menu; if the window made this file, it does both. From then on, just save. */
#include <life/rule.h>

enum { STATES = 6, RANGE = 2 };

/* Returns the cell's next state. life_at(cell, dx, dy) is the state dx to the right and dy down,
 * each at most RANGE either way.
 *
 * The same cells must always give the same answer: no rand(), and no static variables. */
static uint8_t update(LifeCell *cell)
{
    /* Each state is eaten by the one after it. Fill the board at random, and spirals form. */
    uint8_t eater = cell->state == STATES - 1 ? 0 : cell->state + 1, count = 0;
    /* Unrolled, the loops over neighbours let the loop over cells become vector code. */
    LIFE_UNROLL
    for (int dy = -RANGE; dy <= RANGE; dy++)
        LIFE_UNROLL
    for (int dx = -RANGE; dx <= RANGE; dx++)
        count += (uint8_t)(life_at(cell, dx, dy) == eater);
    return count >= 3 ? eater : cell->state;
}

/* A rule has 2 to 256 states. <life/rule.h> lists the other fields, such as .colors. */
LIFE_RULE(.name = "TEMPLATE", .states = STATES, .description = "A rule of my own.",
          .update = update, .range = RANGE);
