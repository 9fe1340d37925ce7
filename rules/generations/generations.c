/* Generations: a cell that does not survive fades through the other states before it is gone.
 * Only cells in state 1 count as neighbours, and a fading cell is in the way of a birth. */
#include "conditions.h"
#include "fading.h"

#include <life/rule.h>

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    LifeRule rule; /* first, so that freeing it frees all */
    Conditions conditions;
    uint32_t colors[256];
    char description[400];
} Member;

/* The sum is the set of neighbours that are firing. */
static int weight(int dx, int dy, const LifeCell *cell)
{
    const Member *member = cell->data;
    return member->conditions.neighbourhood & 1 << (4 + dx + 3 * dy);
}

static int value(uint8_t state)
{
    return state == 1;
}

static uint8_t update(LifeCell *cell)
{
    const Member *member = cell->data;
    if (cell->state <= 1 && member->conditions.lives[cell->sum | cell->state * SELF])
        return 1;
    return (uint8_t)(cell->state ? (cell->state + 1U) % member->rule.states : 0);
}

static LifeRule *open_member(const char *name, const LifeHost *host)
{
    (void)host; /* what is wrong with a rule string is for the Life-like module to say */
    Member *member = conditions_recognise(name) ? calloc(1, sizeof *member) : NULL;
    if (!member || conditions_parse(name, &member->conditions) || !member->conditions.states) {
        free(member);
        return NULL;
    }
    uint32_t states = (uint32_t)member->conditions.states;
    fading_colors(member->colors, states);
    snprintf(
        member->description, sizeof member->description,
        "%s Otherwise it fades through the states up to %u, and no longer counts as a neighbour.",
        member->conditions.description, states - 1);
    member->rule = (LifeRule){sizeof(LifeRule),
                              member->conditions.name,
                              states,
                              .data = member,
                              .description = member->description,
                              .colors = member->colors,
                              .update = update,
                              .value = value,
                              .family_weight = weight};
    return &member->rule;
}

static void close_member(LifeRule *rule)
{
    free(rule);
}

static const LifeListing favourites[] = {
    LIFE_LISTING("Bloomerang", "234/34678/24",
                 "Soft blooms spread, fade and curl back on themselves."),
    LIFE_LISTING(
        "Brian's Brain", "/2/3",
        "A cell with two firing neighbours fires, then rests for a round. Nearly everything "
        "is a spaceship."),
    LIFE_LISTING("Fireworks", "2/13/21", "Bursts that leave long, fading trails."),
    LIFE_LISTING("Frogs", "12/34/3", "Small shapes that hop about."),
    LIFE_LISTING("Lava", "12345/45678/8", "A molten front that cools behind itself."),
    LIFE_LISTING("Spirals", "2/234/5", "Noise winds itself into spirals."),
    LIFE_LISTING("Star Wars", "345/2/4", "Solid structures trade fire with streams of ships."),
};

static const LifeListing *list(uint32_t index)
{
    return index < sizeof favourites / sizeof favourites[0] ? &favourites[index] : NULL;
}

LIFE_MODULE(.family = "Generations", .list = list, .open = open_member, .close = close_member);
