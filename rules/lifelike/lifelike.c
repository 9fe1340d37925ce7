/* The family of two-state rules that a rule string can describe. */
#include "conditions.h"

#include <life/rule.h>

#include <stdlib.h>

typedef struct {
    LifeRule rule; /* first, so that freeing it frees all */
    Conditions conditions;
} Member;

static uint8_t next(const uint8_t cells[9], const void *data)
{
    int live = 0;
    for (int i = 0; i < 9; i++)
        live |= cells[i] << i;
    return ((const Conditions *)data)->lives[live];
}

static LifeRule *open_member(const char *name, const LifeHost *host)
{
    Member *member = conditions_recognise(name) ? malloc(sizeof *member) : NULL;
    if (!member)
        return NULL;
    Conditions *conditions = &member->conditions;
    const char *problem = conditions_parse(name, conditions);
    if (problem)
        host->fail(host, problem);
    if (problem || conditions->states) { /* with a number of states, it is a Generations rule */
        free(member);
        return NULL;
    }
    member->rule = (LifeRule){sizeof(LifeRule),
                              conditions->name,
                              2,
                              next,
                              conditions,
                              .description = conditions->description};
    return &member->rule;
}

static void close_member(LifeRule *rule)
{
    free(rule);
}

static const LifeListing favourites[] = {
    LIFE_LISTING("2x2", "B36/S125", "Patterns made of 2 × 2 blocks stay made of them."),
    LIFE_LISTING("Anneal", "B4678/S35678",
                 "A vote with a twist: noise melts into smooth, shrinking shapes."),
    LIFE_LISTING("Coral", "B3/S45678", "Shapes grow slowly outwards, with a texture like coral."),
    LIFE_LISTING("Day & Night", "B3678/S34678",
                 "Dead cells among the living behave just as living ones among the dead."),
    LIFE_LISTING("Diamoeba", "B35678/S5678", "Large diamonds with edges that never come to rest."),
    LIFE_LISTING(
        "HighLife", "B36/S23",
        "Like Life, but six neighbours also give birth. It has a small pattern that copies "
        "itself."),
    LIFE_LISTING("Just Friends", "B2-a/S12",
                 "Two neighbours give birth, unless they are side by side."),
    LIFE_LISTING("Life without Death", "B3/S012345678", "Cells are born as in Life and never die."),
    LIFE_LISTING("Maze", "B3/S12345", "Almost any start grows into a maze."),
    LIFE_LISTING("Morley", "B368/S245", "It settles quickly, and is rich in slow spaceships."),
    LIFE_LISTING("Replicator", "B1357/S1357", "Every pattern turns into copies of itself."),
    LIFE_LISTING("Seeds", "B2/S",
                 "Two neighbours give birth, and no cell survives. Nearly everything explodes."),
    LIFE_LISTING("Snowflake", "B1/S0123456H",
                 "On a hexagonal grid, a cell freezes when just one of its six neighbours has."),
    LIFE_LISTING("tlife", "B3/S2-i34q",
                 "Life with two small changes, in which the T-tetromino is a spaceship."),
};

static const LifeListing *list(uint32_t index)
{
    return index < sizeof favourites / sizeof favourites[0] ? &favourites[index] : NULL;
}

LIFE_MODULE(.family = "Life-like", .list = list, .open = open_member, .close = close_member);
