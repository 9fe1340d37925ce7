/* Blocks that turn in two generations of three. */
#include <life/rule.h>

static void block(uint8_t cells[4], LifeCell *cell)
{
    uint8_t nw = cells[0], ne = cells[1], sw = cells[2], se = cells[3];
    if (cell->generation == 0)
        return;
    cells[0] = sw;
    cells[1] = nw;
    cells[2] = se;
    cells[3] = ne;
}

LIFE_RULE(.name = "Blocks", .states = 4, .block = block, .period = 3);
