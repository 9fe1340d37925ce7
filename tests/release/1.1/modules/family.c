/* A family with loops, whose weights differ from place to place, and whose cells leave a trace. */
#include <life/rule.h>
#include <string.h>

static int family_weight(int dx, int dy, const LifeCell *cell)
{
    return dy == 0 && dx == (cell->y ? 1 : -1);
}

static int family_value(uint8_t state, const LifeCell *cell)
{
    return state & *(const uint8_t *)cell->data;
}

static uint8_t update(LifeCell *cell)
{
    return cell->sum ? 1 : cell->state ? 2 : 0;
}

LIFE_LOOPS(loops, .update = update);

static LifeRule lanes = {.size = sizeof lanes,
                         .name = "Lanes",
                         .states = 3,
                         .data = "\1",
                         .flags = LIFE_TRACES | LIFE_PLACE_ONLY,
                         .extension = loops,
                         .update = update,
                         .family_weight = family_weight,
                         .family_value = family_value,
                         .period = 2};

static LifeRule *open_lanes(const char *name, const LifeHost *host)
{
    (void)host;
    return strcmp(name, "Lanes") == 0 ? &lanes : NULL;
}

LIFE_MODULE(.family = "Lanes", .open = open_lanes);
