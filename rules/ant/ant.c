/* Langton's ant. A rule cannot move anything, so each cell asks whether an ant is coming to it. */
#include <life/rule.h>

/* A state is a colour, plus a heading if there is an ant on it. Headings go clockwise. */
enum { BARE, PAINTED };
enum { NORTH = 2, EAST = 4, SOUTH = 6, WEST = 8 };

static uint8_t if_heading(uint8_t state, uint8_t heading)
{
    return (state & ~PAINTED) == heading ? heading : 0;
}

static uint8_t larger(uint8_t a, uint8_t b)
{
    return a > b ? a : b;
}

static uint8_t update(LifeCell *cell)
{
    uint8_t colour =
        (cell->state & PAINTED) ^ (cell->state >= NORTH); /* an ant that leaves flips it */

    /* Of ants that meet, one goes on. */
    uint8_t coming = if_heading(life_at(cell, 0, 1), NORTH);
    coming = larger(coming, if_heading(life_at(cell, -1, 0), EAST));
    coming = larger(coming, if_heading(life_at(cell, 0, -1), SOUTH));
    coming = larger(coming, if_heading(life_at(cell, 1, 0), WEST));

    uint8_t right = coming == WEST ? NORTH : coming + 2, left = coming == NORTH ? WEST : coming - 2;
    uint8_t heading = colour == BARE ? right : left;
    return coming ? colour + heading : colour;
}

static const char *const names[] = {"Bare",      "Painted",
                                    "Ant north", "Ant north, on paint",
                                    "Ant east",  "Ant east, on paint",
                                    "Ant south", "Ant south, on paint",
                                    "Ant west",  "Ant west, on paint"};

enum { ANT = 0xFF5D52 };
static const uint32_t colors[] = {0, 0x7FB8D9, ANT, ANT, ANT, ANT, ANT, ANT, ANT, ANT};

LIFE_RULE(.name = "LangtonsAnt", .states = 10,
          .description =
              "The ant turns right on bare ground and left on paint, flips the square, and "
              "walks on. After some 10,000 steps of chaos it builds a highway.",
          .state_names = names, .colors = colors, .update = update);
