/* Drossel and Schwabl's forest fire. */
#include <life/rule.h>

enum { EMPTY, TREE, FIRE };
enum { GROWTH, LIGHTNING };

static const LifeParam params[] = {
    LIFE_PARAM("growth", 0.006, 0, 1, .description = "The chance that empty ground grows a tree."),
    LIFE_PARAM("lightning", 0.000006, 0, 1, .description = "The chance that a tree is struck."),
    {0}};

/* One draw serves both chances, since no cell needs both. */
static uint8_t update(LifeCell *cell)
{
    float luck = life_random(cell);
    int grows = luck < cell->params[GROWTH];
    int burns = luck < cell->params[LIGHTNING];
    burns |= life_at(cell, 0, -1) == FIRE;
    burns |= life_at(cell, -1, 0) == FIRE;
    burns |= life_at(cell, 1, 0) == FIRE;
    burns |= life_at(cell, 0, 1) == FIRE;
    if (cell->state == TREE)
        return burns ? FIRE : TREE;
    return (cell->state == EMPTY) & grows ? TREE : EMPTY;
}

static const char *const names[] = {"Empty", "Tree", "Fire"};
static const uint32_t colors[] = {0, 0x23865B, 0xFF9A2E};

LIFE_RULE(.name = "ForestFire", .states = 3,
          .description =
              "Trees grow, lightning strikes, and fire spreads to the four nearest trees.",
          .state_names = names, .colors = colors, .flags = LIFE_RANDOM, .update = update,
          .params = params);
