/* A rule for Life. Build it with `life rules build --watch TEMPLATE.c` and choose it in the Rule
 * menu; if the window made this file, it does both. From then on, just save. */
#include <life/rule.h>

/* Returns the next state of the middle cell. State 0 is dead.
 *
 *     cells[0] cells[1] cells[2]
 *     cells[3] cells[4] cells[5]
 *     cells[6] cells[7] cells[8]
 *
 * The same cells must always give the same answer: no rand(), and no static variables. */
static uint8_t next(const uint8_t cells[9], const void *data)
{
    (void)data;
    int neighbours = 0;
    for (int i = 0; i < 9; i++)
        neighbours += i != 4 && cells[i] != 0;

    /* These are Conway's numbers. Try also letting a cell be born with 6 neighbours. */
    if (cells[4])
        return neighbours == 2 || neighbours == 3;
    return neighbours == 3;
}

/* A rule has 2 to 256 states. <life/rule.h> lists the other fields, such as .colors. */
LIFE_RULE(.name = "TEMPLATE", .states = 2, .next = next, .description = "A rule of my own.");
