/* A rule for Life. Build it with `life rules build --watch TEMPLATE.c` and choose it in the Rule
 * menu; if the window made this file, it does both. From then on, just save. */
#include <life/rule.h>

/* Rewrites a block of four cells. The blocks shift by one cell down and right each generation.
 *
 *     cells[0] cells[1]
 *     cells[2] cells[3]
 *
 * A rule that only reorders them neither makes nor loses anything. */
static void block(uint8_t cells[4], LifeCell *cell)
{
    (void)cell;
    /* A block with one live cell turns clockwise. Fill a fifth of the board, and ships come out. */
    uint8_t nw = cells[0], ne = cells[1], sw = cells[2], se = cells[3];
    int turns = nw + ne + sw + se == 1;
    cells[0] = turns ? sw : nw;
    cells[1] = turns ? nw : ne;
    cells[2] = turns ? se : sw;
    cells[3] = turns ? ne : se;
}

/* A rule has 2 to 256 states. <life/rule.h> lists the other fields, such as .colors. */
LIFE_RULE(.name = "TEMPLATE", .states = 2, .description = "A rule of my own.", .block = block);
