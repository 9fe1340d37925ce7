/* Shades that follow a weighted sum, whose range is a parameter. */
#include <life/rule.h>

static const LifeParam params[] = {
    LIFE_PARAM("radius", 3, 1, LIFE_MAX_RANGE, .is_whole = 1, .description = "Of the square."),
    LIFE_PARAM("gain", 1.5, 0, 4),
    {0}};

static int range_for(const float *param)
{
    return (int)param[0];
}

static int weight(int dx, int dy, const float *param)
{
    return (dx + dy < (int)param[0]) * 2 - (dx == dy);
}

static int value(uint8_t state)
{
    return state < 6 ? state : 1;
}

static uint8_t update(LifeCell *cell)
{
    return (uint8_t)((int)(cell->params[1] * (float)cell->sum / (float)cell->total) & 7);
}

static const uint32_t colors[8] = {[1] = 0x102030, [7] = 0xF0E0D0};

LIFE_RULE(.name = "Sums", .states = 8, .colors = colors, .flags = LIFE_SHADES, .update = update,
          .range = LIFE_MAX_RANGE, .range_for = range_for, .weight = weight, .value = value,
          .params = params);
