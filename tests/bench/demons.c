/* A plain rule of many states, as a user would write it: a cell is eaten by the next state. */
#include <life/rule.h>

static uint8_t next(const uint8_t cells[9], const void *data)
{
    (void)data;
    uint8_t eater = (cells[4] + 1) % 16;
    int eaters = 0;
    for (int i = 0; i < 9; i++)
        eaters += cells[i] == eater;
    return eaters ? eater : cells[4];
}

LIFE_RULE(.name = "Demons", .states = 16, .next = next);
