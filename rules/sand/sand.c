/* Falling sand and water. Cells only ever change places, so nothing is made or lost. */
#include <life/rule.h>

enum { AIR, WATER, SAND, STONE }; /* from light to heavy */
enum { NW, NE, SW, SE };
enum { GRAVITY, SLIP };

static const LifeParam params[] = {
    LIFE_PARAM("gravity", 0.95, 0, 1, .description = "The chance that a loose cell falls."),
    LIFE_PARAM("slip", 0.8, 0, 1, .description = "The chance that one rolls off a slope."),
    {0}};

static int sinks(uint8_t upper, uint8_t lower)
{
    return (upper > lower) & (upper != STONE);
}

/* Without a branch, so that the rule becomes vector code. The condition is 0 or 1. */
static void swap_if(int condition, uint8_t *a, uint8_t *b)
{
    uint8_t difference = (uint8_t)((*a ^ *b) & -condition);
    *a ^= difference;
    *b ^= difference;
}

/* `flatten` inlines all that it calls, which vector code needs. */
__attribute__((flatten)) static void block(uint8_t cells[4], LifeCell *cell)
{
    uint8_t nw = cells[NW], ne = cells[NE], sw = cells[SW], se = cells[SE];
    int rests = !(sinks(nw, sw) | sinks(ne, se));
    swap_if(sinks(nw, sw) & (life_random(cell) < cell->params[GRAVITY]), &nw, &sw);
    swap_if(sinks(ne, se) & (life_random(cell) < cell->params[GRAVITY]), &ne, &se);

    int slips = rests & (life_random(cell) < cell->params[SLIP]);
    swap_if(slips & sinks(nw, se) & sinks(nw, ne), &nw, &se);
    swap_if(slips & sinks(ne, sw) & sinks(ne, nw), &ne, &sw);

    /* The lower row cannot roll down within the block, so it steps aside to where it will fall. */
    uint8_t under_sw = life_at(cell, 0, 2), under_se = life_at(cell, 1, 2);
    int topples = (sinks(sw, se) & sinks(sw, under_se) & !sinks(sw, under_sw)) |
                  (sinks(se, sw) & sinks(se, under_sw) & !sinks(se, under_se));

    /* Water that has air beside it runs that way. */
    swap_if(rests & (nw + ne == WATER + AIR), &nw, &ne);
    swap_if((slips & topples) | (rests & (sw + se == WATER + AIR)), &sw, &se);
    cells[NW] = nw, cells[NE] = ne, cells[SW] = sw, cells[SE] = se;
}

static const char *const names[] = {"Air", "Water", "Sand", "Stone"};
static const uint32_t colors[] = {0, 0x3D8FE0, 0xE8B95A, 0x6E7480};

LIFE_RULE(.name = "Sand", .states = 4,
          .description = "Sand piles up, water finds its level, and sand sinks in water. Paint "
                         "stone to build with.",
          .state_names = names, .colors = colors, .flags = LIFE_RANDOM, .block = block, .range = 2,
          .params = params);
