/* HighLife as a user would write it, for Life to make a circuit of. */
#include <life/rule.h>

static uint8_t next(const uint8_t cells[9], const void *data)
{
    (void)data;
    int neighbours = -cells[4];
    for (int i = 0; i < 9; i++)
        neighbours += cells[i];
    return neighbours == 3 || neighbours == (cells[4] ? 2 : 6);
}

LIFE_RULE(.name = "Plain", .states = 2, .next = next);
