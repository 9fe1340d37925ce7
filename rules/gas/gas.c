/* The lattice gas of Hardy, Pomeau and de Pazzis, on blocks. A particle's corner of its block says
 * where it is going: it crosses to the opposite one, and so flies along a diagonal. */
#include <life/rule.h>

enum { VACUUM, PARTICLE, WALL };
enum { NW, NE, SW, SE };

static const LifeParam params[] = {
    LIFE_PARAM("scatter", 0.005, 0, 1,
               .description = "The chance that particles turn aside with nothing in their way."),
    {0}};

static void block(uint8_t cells[4], LifeCell *cell)
{
    uint8_t nw = cells[NW], ne = cells[NE], sw = cells[SW], se = cells[SE];
    int head_on = (nw == se) & (ne == sw);
    int turns = head_on | (life_random(cell) < cell->params[0]);

    /* A particle that stays in its corner is in the opposite one of the next block: it bounces. */
    int bounces = (nw == WALL) | (ne == WALL) | (sw == WALL) | (se == WALL);
    cells[NW] = bounces ? nw : turns ? sw : se;
    cells[NE] = bounces ? ne : turns ? nw : sw;
    cells[SW] = bounces ? sw : turns ? se : ne;
    cells[SE] = bounces ? se : turns ? ne : nw;
}

static const char *const names[] = {"Vacuum", "Particle", "Wall"};
static const uint32_t colors[] = {0, 0x5CC8F0, 0xC9774B};

LIFE_RULE(.name = "Gas", .states = 3,
          .description = "Particles fly along the diagonals, bounce off walls, and turn aside when "
                         "they meet head on. Together they flow like a gas.",
          .state_names = names, .colors = colors, .flags = LIFE_RANDOM, .block = block,
          .params = params);
