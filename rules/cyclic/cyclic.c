/* David Griffeath's cyclic automaton: each colour is eaten by the next, and the last by the first.
 */
#include <life/rule.h>

enum { COLOURS, THRESHOLD };
enum { STATES = 8, RANGE = 2 };

static const LifeParam params[] = {
    LIFE_PARAM("colours", STATES, 3, STATES, .is_whole = 1,
               .description = "How many colours the cycle has."),
    LIFE_PARAM("threshold", 3, 1, 12, .is_whole = 1,
               .description = "How many cells of the next colour it takes to eat a cell."),
    {0}};

static uint8_t update(LifeCell *cell)
{
    uint8_t eater = cell->state + 1, count = 0;
    if (eater >= (uint8_t)cell->params[COLOURS])
        eater = 0;
    /* Unrolled, the loops over neighbours let the loop over cells become vector code. */
    LIFE_UNROLL
    for (int dy = -RANGE; dy <= RANGE; dy++)
        LIFE_UNROLL
    for (int dx = -RANGE; dx <= RANGE; dx++)
        count += (uint8_t)(life_at(cell, dx, dy) == eater);
    return count >= (uint8_t)cell->params[THRESHOLD] ? eater : cell->state;
}

static const char *const names[STATES] = {"Empty", "Indigo", "Violet", "Rose",
                                          "Coral", "Gold",   "Jade",   "Teal"};
static const uint32_t colors[STATES] = {0,        0x3B3F9E, 0x8A4FC4, 0xDB5A9B,
                                        0xF7845E, 0xF5C84C, 0x4DBB8A, 0x1B6F85};

LIFE_RULE(.name = "Cyclic", .states = STATES,
          .description = "A cell takes the next colour of a cycle once enough cells within two "
                         "squares have it. Noise winds itself into spirals.",
          .state_names = names, .colors = colors, .update = update, .range = RANGE,
          .params = params);
