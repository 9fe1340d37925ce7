/* Rock, paper, scissors: three species, each of which beats one other. */
#include <life/rule.h>

enum { EMPTY, ROCK, PAPER, SCISSORS };
enum { DEFENCE, LUCK };

static const LifeParam params[] = {
    LIFE_PARAM("defence", 2, 0, 4, .is_whole = 1,
               .description = "How many attackers a cell always holds off."),
    LIFE_PARAM("luck", 2, 0, 8, .description = "How many more it may hold off by chance."),
    {0}};

static uint8_t count(LifeCell *cell, uint8_t species)
{
    uint8_t found = 0;
    LIFE_UNROLL /* so that the loop over cells can become vector code */
    for (int i = 0; i < 9; i++)
        found += (uint8_t)(life_at(cell, i % 3 - 1, i / 3 - 1) == species);
    return found;
}

static uint8_t update(LifeCell *cell)
{
    /* Empty ground has no defence, and is open to a species picked at random. */
    uint8_t settler = (uint8_t)(ROCK + 3 * life_random(cell));
    uint8_t held_off = (uint8_t)(cell->params[DEFENCE] + cell->params[LUCK] * life_random(cell));
    uint8_t enemy = cell->state == SCISSORS ? ROCK : cell->state + 1;
    if (cell->state == EMPTY)
        enemy = settler, held_off = 0;
    return count(cell, enemy) > held_off ? enemy : cell->state;
}

static const char *const names[] = {"Empty", "Rock", "Paper", "Scissors"};
static const uint32_t colors[] = {0, 0x3E6FB8, 0xF2CF6B, 0xD9534F};

LIFE_RULE(.name = "RockPaperScissors", .states = 4,
          .description = "Paper takes rock, scissors take paper, and rock takes scissors. None can "
                         "win, and they chase each other in spirals.",
          .state_names = names, .colors = colors, .flags = LIFE_RANDOM | LIFE_SPECIES,
          .update = update, .params = params);
