/* A family with a member of every kind, range and number of states, as in "Any/W/5/3/2": the kind,
 * the range, the states and the shape of the weights. Members are chaotic and use all that they can
 * see, so that any mistake of the host's shows. An odd number of states goes without loops. */
#include <life/rule.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SQUARE, DISC, CHEQUER, TENT, NOISE, SMOOTH, TRIANGLES, HUGE_SQUARE, TOO_HEAVY };

typedef struct {
    LifeRule rule;
    char name[48];
    int range, shape;
} Any;

static uint32_t mix(uint32_t bits)
{
    bits *= 0x9E3779B1;
    return (bits ^ bits >> 15) * 0x85EBCA6B >> 9;
}

static int weight(int dx, int dy, const LifeCell *cell)
{
    const Any *any = cell->data;
    int range = any->range, squared = dx * dx + dy * dy;
    switch (any->shape) {
    case DISC:
        return squared && squared <= range * range + range;
    case CHEQUER:
        return (dx + dy) & 1;
    case TENT:
        return (range + 1 - abs(dx)) * (range + 1 - abs(dy));
    case NOISE:
        return (int)(mix((uint32_t)(dx * 1009 + dy)) % 7) - 3;
    case SMOOTH:
        return 3000 / (2 + squared) - 20;
    case TRIANGLES:
        return abs(dx) <= range - ((cell->x + cell->y) & 1 ? dy : -dy) / 2 - 1;
    default:
        return any->shape == SQUARE ? 1 : any->shape == HUGE_SQUARE ? -70001 : 1 << 29;
    }
}

/* The states themselves, one of them alone, or a table with a negative value. */
static int value(uint8_t state, const LifeCell *cell)
{
    uint32_t states = ((const Any *)cell->data)->rule.states;
    return states == 3 ? state == 1 : states == 6 ? state * (state - 2) : state;
}

static uint32_t look(LifeCell *cell)
{
    int range = ((const Any *)cell->data)->range;
    return cell->state + 3U * life_at(cell, -range, range) + 7U * life_at(cell, range, -range) +
           19U * life_at(cell, 1, 0) + 41U * life_at(cell, -1, -1) + 97U * (uint32_t)cell->sum;
}

static uint8_t state_of(const LifeCell *cell, uint32_t seen, uint32_t luck)
{
    uint32_t bits =
        mix(seen * 64 + luck * 4099 + (uint32_t)(cell->x + 4 * cell->y + 16 * cell->generation));
    return (uint8_t)(seen && bits & 1
                         ? 1 + (bits >> 1) % (((const Any *)cell->data)->rule.states - 1)
                         : 0);
}

static uint32_t draw(LifeCell *cell)
{
    return life_random(cell) < 0.5F ? 0 : (uint32_t)(life_random(cell) * 1000);
}

static uint8_t chaos(LifeCell *cell)
{
    return state_of(cell, look(cell), 0);
}

static uint8_t gamble(LifeCell *cell)
{
    return state_of(cell, look(cell), draw(cell));
}

static uint8_t rain(LifeCell *cell)
{
    return state_of(cell, look(cell) + 1, draw(cell));
}

static uint8_t majority(LifeCell *cell)
{
    return 2 * cell->sum > cell->total;
}

/* With an even range the background flashes, and with an odd one it stays alive. */
static uint8_t flood(LifeCell *cell)
{
    if (cell->sum == cell->total)
        return ((const Any *)cell->data)->range & 1;
    return !cell->sum || mix((uint32_t)cell->sum + cell->state) & 1;
}

static void churn(uint8_t cells[4], LifeCell *cell)
{
    uint32_t seen = look(cell) + 211U * cells[1] + 431U * cells[2] + 863U * cells[3];
    uint32_t luck = ((const Any *)cell->data)->rule.flags & LIFE_RANDOM ? draw(cell) : 0;
    for (uint32_t i = 0; i < 4; i++)
        cells[i] = state_of(cell, seen, luck * 4 + i);
}

LIFE_LOOPS(chaos_loops, .update = chaos);
LIFE_LOOPS(gamble_loops, .update = gamble);
LIFE_LOOPS(churn_loops, .block = churn);

static const struct {
    char letter;
    LifeRule rule;
} kinds[] = {
    {'U', {.update = chaos, .extension = chaos_loops}},
    {'P', {.update = chaos, .extension = chaos_loops, .period = 3}},
    {'W',
     {.update = chaos, .extension = chaos_loops, .family_weight = weight, .family_value = value}},
    {'M',
     {.update = majority,
      .extension = chaos_loops /* which are not its own */,
      .family_weight = weight}},
    {'Z', {.update = flood, .family_weight = weight}},
    {'R', {.update = gamble, .extension = gamble_loops, .flags = LIFE_RANDOM}},
    {'V', {.update = rain, .flags = LIFE_RANDOM}},
    {'B', {.block = churn, .extension = churn_loops}},
    {'S', {.block = churn, .extension = churn_loops, .flags = LIFE_RANDOM, .period = 3}},
};

static LifeRule *open_any(const char *name, const LifeHost *host)
{
    (void)host;
    size_t kind = 0;
    if (strncmp(name, "Any/", 4) != 0)
        return NULL;
    while (kind < sizeof kinds / sizeof *kinds && kinds[kind].letter != name[4])
        kind++;
    if (kind == sizeof kinds / sizeof *kinds)
        return NULL;
    long numbers[3] = {0};
    const char *text = name + 5;
    for (int i = 0; i < 3 && *text == '/'; i++) {
        char *end;
        numbers[i] = strtol(text + 1, &end, 10);
        text = end;
    }
    Any *any = *text ? NULL : malloc(sizeof *any);
    if (!any)
        return NULL;
    *any = (Any){kinds[kind].rule, .range = (int)numbers[0], .shape = (int)numbers[2]};
    snprintf(any->name, sizeof any->name, "%s", name);
    LifeRule *rule = &any->rule;
    rule->size = sizeof *rule;
    rule->name = any->name;
    rule->data = any;
    rule->range = (uint32_t)any->range;
    rule->states = (uint32_t)numbers[1];
    rule->extension = rule->states % 2 ? NULL : rule->extension;
    if (any->shape == TRIANGLES) {
        rule->period = 2;
        rule->flags |= LIFE_PLACE_ONLY;
    }
    return rule;
}

static void close_any(LifeRule *rule)
{
    free(rule);
}

LIFE_MODULE(.open = open_any, .close = close_any);
