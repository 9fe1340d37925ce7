/* Ising's model of a magnet, in a heat bath. */
#include <life/rule.h>

enum { DOWN, UP };

static const LifeParam params[] = {
    LIFE_PARAM("temperature", 2.27, 0.5, 6,
               .description = "Below 2.27 one direction takes over, and above it neither can."),
    {0}};

/* e^-x, as (1 - x / 2^16)^(2^16). A call to exp would keep the rule from becoming vector code. */
static float decay(double x)
{
    double y = 1 - x / 65536;
    for (int i = 0; i < 16; i++)
        y *= y;
    return (float)y;
}

static uint8_t update(LifeCell *cell)
{
    int ups =
        life_at(cell, 0, -1) + life_at(cell, -1, 0) + life_at(cell, 1, 0) + life_at(cell, 0, 1);

    /* The odds of going against most neighbours, by Boltzmann's law. */
    float against_three = decay(4 / cell->params[0]);
    float odds = ups == 2 ? 1 : ups & 1 ? against_three : against_three * against_three;
    int rebels = life_random(cell) * (1 + odds) < odds;

    /* Neighbours must not move at once, so the two colours of a chessboard take turns. */
    int waits = (cell->x + cell->y + cell->generation) & 1;
    return waits ? cell->state : (uint8_t)((ups > 2) ^ rebels);
}

static const char *const names[] = {"Down", "Up"};
static const uint32_t colors[] = {0, 0xF0795B};

LIFE_RULE(.name = "Ising", .states = 2,
          .description =
              "Each spin tends to agree with the four nearest, and heat shakes it loose. "
              "At the critical temperature there are islands of every size.",
          .state_names = names, .colors = colors, .flags = LIFE_RANDOM, .update = update,
          .period = 2, .params = params);
