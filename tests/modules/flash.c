/* A plain rule in which cells are born from nothing. */
#include <life/rule.h>

static uint8_t next(const uint8_t cells[9], const void *data)
{
    (void)data;
    int neighbours = -cells[4];
    for (int i = 0; i < 9; i++)
        neighbours += cells[i];
    return cells[4] ? neighbours == 2 : neighbours == 0 || neighbours == 3;
}

LIFE_RULE(.name = "Flash", .states = 2, .next = next);
