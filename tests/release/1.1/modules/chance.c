/* Hexagons that draw twice. What they draw for a seed is part of every saved game. */
#include <life/rule.h>

static const LifeParam params[] = {LIFE_PARAM("spread", 0.5, 0, 1), {0}};

static uint8_t update(LifeCell *cell)
{
    int spreads = life_random(cell) < cell->params[0], dies = life_random(cell) < 0.25f;
    return (uint8_t)((cell->state | (life_at(cell, -1, -1) & spreads)) & !dies);
}

LIFE_RULE(.name = "Chance", .states = 2, .flags = LIFE_RANDOM | LIFE_HEXAGONAL, .update = update,
          .params = params);
