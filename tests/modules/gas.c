/* A lone particle crosses its block, and so flies diagonally. Any other block stays as it is. */
#include <life/rule.h>

static void block(uint8_t cells[4], LifeCell *cell)
{
    (void)cell;
    const uint8_t was[4] = {cells[0], cells[1], cells[2], cells[3]};
    for (int i = 0; was[0] + was[1] + was[2] + was[3] == 1 && i < 4; i++)
        cells[i] = was[3 - i];
}

LIFE_RULE(.name = "LoneGas", .states = 2, .block = block);
