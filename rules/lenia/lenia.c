/* Bert Chan's Lenia: Life made smooth in space, time and state. Level 255 stands for 1. */
#include <life/rule.h>
#include <math.h>

enum { RADIUS, STEPS, BEST, TOLERANCE };
enum { FULL = 255, MAX_RADIUS = 50 };

static const LifeParam params[] = {
    LIFE_PARAM("R", 13, 2, MAX_RADIUS, .is_whole = 1,
               .description = "The radius of the ring that a cell feels."),
    LIFE_PARAM("T", 10, 1, 100, .description = "The rounds that it takes to grow from 0 to full."),
    LIFE_PARAM("m", 0.15, 0, 1, .description = "The mean of the ring at which a cell grows most."),
    LIFE_PARAM("s", 0.015, 0.001, 0.3, .description = "How far from that mean it still grows."),
    {0}};

static int range_for(const float *param)
{
    return (int)param[RADIUS] - 1;
}

/* A soft ring, heaviest halfway out. Weights are whole numbers, so these are thousandths. */
static int weight(int dx, int dy, const float *param)
{
    double r = sqrt(dx * dx + dy * dy) / param[RADIUS], arch = 4 * r * (1 - r);
    return r < 1 ? (int)(1000 * arch * arch * arch * arch + 0.5) : 0;
}

static uint8_t update(LifeCell *cell)
{
    const float *param = cell->params;
    float mean = (float)cell->sum * (1 / (FULL * (float)cell->total));
    float miss = (mean - param[BEST]) * (1 / (3 * param[TOLERANCE]));
    float bell = miss * miss < 1 ? 1 - miss * miss : 0;
    float growth = 2 * (bell * bell) * (bell * bell) - 1;
    int level = (int)((float)cell->state + growth * (FULL / param[STEPS]) + 0.5f);
    level = level < 0 ? 0 : level;
    return (uint8_t)(level > FULL ? FULL : level);
}

/* With LIFE_SHADES, the levels in between are blended. */
static const uint32_t colors[FULL + 1] = {
    [40] = 0x3B3F9E, [100] = 0x1FA8C9, [160] = 0x5FD38D, [210] = 0xF5D547, [FULL] = 0xFF7A45};

LIFE_RULE(.name = "Lenia", .states = FULL + 1,
          .description = "A cell grows while the ring around it is neither too empty nor too full, "
                         "and otherwise fades. Soft creatures glide through it.",
          .colors = colors, .flags = LIFE_SHADES, .update = update, .range = MAX_RADIUS,
          .range_for = range_for, .weight = weight, .params = params);
