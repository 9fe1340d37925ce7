/* A rule that looks two cells away, and sees its place and the generation. */
#include <life/rule.h>

static uint8_t update(LifeCell *cell)
{
    int seen = cell->state + cell->x + 2 * cell->y + cell->generation;
    LIFE_UNROLL
    for (int dx = -2; dx <= 2; dx++)
        seen += (dx + 3) * life_at(cell, dx, 1 - dx * dx / 2);
    return (uint8_t)(seen % 3);
}

LIFE_RULE(.name = "Far", .states = 3, .update = update, .range = 2, .period = 4);
