/* A rule with parameters: cells copy the one `step` to their left, and appear with chance `rain`.
 */
#include <life/rule.h>

static const LifeParam params[] = {
    LIFE_PARAM("rain", 0, 0, 1),
    LIFE_PARAM("step", 1, 1, 9, .is_whole = 1, .description = "How far cells move"),
    {0}};

static int range_for(const float *values)
{
    return (int)values[1];
}

static uint8_t update(LifeCell *cell)
{
    return life_at(cell, -(int)cell->params[1], 0) | (life_random(cell) < cell->params[0]);
}

LIFE_RULE(.name = "Knobs", .states = 2, .flags = LIFE_RANDOM, .update = update, .range = 9,
          .range_for = range_for, .params = params);
