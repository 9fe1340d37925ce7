/* A rule for Life. Build it with `life rules build --watch TEMPLATE.c` and choose it in the Rule
 * menu; if the window made this file, it does both. From then on, just save. */
#include <life/rule.h>

/* What the cell dx to the right and dy down counts for. This is asked once for each offset within
 * .range, (0, 0) included. Try a disc: dx * dx + dy * dy <= 30. */
static int weight(int dx, int dy, const float *params)
{
    (void)params;
    return dx != 0 || dy != 0;
}

/* Returns the cell's next state. cell->sum is the sum of weight x state over the range, and
 * cell->total that of the weights. */
static uint8_t update(LifeCell *cell)
{
    /* These are the numbers of Bosco's rule. Fill half of the board at random, and bugs crawl out.
     */
    if (cell->state)
        return cell->sum >= 33 && cell->sum <= 57;
    return cell->sum >= 34 && cell->sum <= 45;
}

/* The range may be up to 500. <life/rule.h> lists the other fields, such as .value. */
LIFE_RULE(.name = "TEMPLATE", .states = 2, .description = "A rule of my own.", .update = update,
          .range = 5, .weight = weight);
