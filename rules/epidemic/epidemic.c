/* An epidemic in which immunity wears off: the SIRS model, with every cell a person. */
#include <life/rule.h>

/* Immunity wanes in stages, so that it lasts about as long for everyone. That makes the waves. */
enum { HEALTHY, ILL, IMMUNE, LEAST_IMMUNE = IMMUNE + 5, STATES };
enum { CONTAGION, RECOVERY, WANING, REACH };
enum { MAX_REACH = 20 };

static const LifeParam params[] = {
    LIFE_PARAM("contagion", 0.8, 0, 1,
               .description = "The chance of falling ill if everyone within reach is."),
    LIFE_PARAM("recovery", 0.25, 0, 1, .description = "The chance of getting well."),
    LIFE_PARAM("waning", 0.13, 0, 1, .description = "The chance of losing a stage of immunity."),
    LIFE_PARAM("reach", 2, 1, MAX_REACH, .is_whole = 1,
               .description = "How far the illness jumps."),
    {0}};

static int range_for(const float *param)
{
    return (int)param[REACH];
}

/* With these two, cell->sum is the number of the ill within a disc, and cell->total its size. */
static int weight(int dx, int dy, const float *param)
{
    int reach = range_for(param);
    return (dx || dy) && dx * dx + dy * dy <= reach * reach + reach;
}

static int value(uint8_t state)
{
    return state == ILL;
}

static uint8_t update(LifeCell *cell)
{
    float exposure = (float)cell->sum / (float)cell->total;
    float chance = cell->state == HEALTHY ? cell->params[CONTAGION] * exposure
                   : cell->state == ILL   ? cell->params[RECOVERY]
                                          : cell->params[WANING];
    uint8_t later = cell->state == LEAST_IMMUNE ? HEALTHY : cell->state + 1;
    return life_random(cell) < chance ? later : cell->state;
}

static const char *const names[STATES] = {"Healthy",  "Sick",     "Immune",   "Waning 1",
                                          "Waning 2", "Waning 3", "Waning 4", "Waning 5"};
static const uint32_t colors[STATES] = {0,        0xFF6B57, 0x7A6FC4, 0x4F6DB3,
                                        0x3A6096, 0x30527A, 0x2A4461, 0x26394D};

LIFE_RULE(.name = "Epidemic", .states = STATES,
          .description =
              "The ill infect those nearby, and then are immune for a while. As immunity "
              "wanes, the illness comes back in waves.",
          .state_names = names, .colors = colors, .flags = LIFE_RANDOM, .update = update,
          .range = MAX_REACH, .range_for = range_for, .weight = weight, .value = value,
          .params = params);
