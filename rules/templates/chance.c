/* A rule for Life. Build it with `life rules build --watch TEMPLATE.c` and choose it in the Rule
 * menu; if the window made this file, it does both. From then on, just save. */
#include <life/rule.h>

enum { SPREAD, WITHER };

/* Each has a name, a default, and its least and most. The window gives it a slider, and a command
 * sets it as in --rule 'TEMPLATE(spread=0.1)'. */
static const LifeParam params[] = {
    LIFE_PARAM("spread", 0.06, 0, 0.25, .description = "The chance of a seed from each neighbour."),
    LIFE_PARAM("wither", 0.1, 0, 1, .description = "The chance that a live cell dies."),
    {0}};

/* Returns the cell's next state. life_at(cell, dx, dy) is the state dx to the right and dy down.
 *
 * Take chance only from life_random, which gives a number in [0, 1): with rand(), a game could not
 * be rewound or saved. */
static uint8_t update(LifeCell *cell)
{
    /* Moss. Paint a little, and it spreads unless it withers too fast. */
    int beside =
        life_at(cell, 0, -1) + life_at(cell, -1, 0) + life_at(cell, 1, 0) + life_at(cell, 0, 1);
    float luck = life_random(cell);
    if (cell->state)
        return luck >= cell->params[WITHER];
    return luck < cell->params[SPREAD] * (float)beside;
}

/* A rule has 2 to 256 states. <life/rule.h> lists the other fields, such as .colors. */
LIFE_RULE(.name = "TEMPLATE", .states = 2, .description = "A rule of my own.", .flags = LIFE_RANDOM,
          .update = update, .params = params);
