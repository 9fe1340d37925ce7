/* Generations: a cell that does not survive fades through the other states before it is gone.
 * Only cells in state 1 count as neighbours, and a fading cell is in the way of a birth. */
#include "conditions.h"
#include "fading.h"

#include <life/kernel.h>

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    LifeRule rule; /* first, so that freeing it frees all */
    Conditions conditions;
    uint32_t colors[256];
    char description[400];

    /* For the kernel: all ones or all zeroes, by the number of neighbours. */
    uint64_t born[9], survives[9];
    int planes;
} Member;

static uint8_t next(const uint8_t cells[9], const void *data)
{
    const Member *member = data;
    int firing = 0;
    for (int i = 0; i < 9; i++)
        firing |= (cells[i] == 1) << i;
    if (cells[4] <= 1 && member->conditions.lives[firing])
        return 1;
    return (uint8_t)(cells[4] ? (cells[4] + 1U) % member->rule.states : 0);
}

LIFE_INLINE LifeRow firing_row(const uint64_t *const tiles[9], int planes, int i)
{
    LifeRow odd = life_row(tiles, 0, i), high = {{0}, {0}, {0}};
    for (int p = 1; p < planes; p++)
        high = life_row_or(high, life_row(tiles, p, i));
    return (LifeRow){odd.west & ~high.west, odd.self & ~high.self, odd.east & ~high.east};
}

LIFE_INLINE LifeVector choose(LifeVector bit, LifeVector if_clear, LifeVector if_set)
{
    return if_clear ^ (bit & (if_clear ^ if_set));
}

/* The cells that are in state 1 next, unless they are fading. */
LIFE_INLINE LifeVector look_up(const Member *member, LifeCount count)
{
    LifeVector by_count[9];
    LIFE_UNROLL
    for (int n = 0; n <= 8; n++)
        by_count[n] = (count.self & (member->born[n] ^ member->survives[n])) ^ member->born[n];
    LifeVector low = choose(count.twos, choose(count.ones, by_count[0], by_count[1]),
                            choose(count.ones, by_count[2], by_count[3]));
    LifeVector high = choose(count.twos, choose(count.ones, by_count[4], by_count[5]),
                             choose(count.ones, by_count[6], by_count[7]));
    return choose(count.eights, choose(count.fours, low, high), by_count[8]);
}

LIFE_INLINE void step(const uint64_t *const tiles[9], uint64_t *out, const void *data)
{
    const Member *member = data;
    int planes = member->planes;
    LifeCounter counter = life_counter(firing_row(tiles, planes, -1), firing_row(tiles, planes, 0));
    for (int i = 0; i < LIFE_VECTORS; i++) {
        LifeCount count = life_count(&counter, firing_row(tiles, planes, i + 1));
        LifeVector live = {0}, not_last = {0};
        for (int p = 0; p < planes; p++) {
            live |= life_load(tiles[4], p, i);
            not_last |=
                life_load(tiles[4], p, i) ^ (0 - (uint64_t)((member->rule.states - 1) >> p & 1));
        }
        LifeVector fires = look_up(member, count) & (count.self | ~live);
        LifeVector fades = live & not_last & ~fires, carry = fades;
        for (int p = 0; p < planes; p++) { /* adds 1 to the states of those that fade */
            LifeVector bit = life_load(tiles[4], p, i);
            life_store(out, p, i, (fades & (bit ^ carry)) | (p ? (LifeVector){0} : fires));
            carry &= bit;
        }
    }
}

LIFE_KERNEL(kernel, step);

static void prepare_kernel(Member *member)
{
    for (int cells = 0; cells < CELL_SETS; cells++)
        (cells & SELF ? member->survives
                      : member->born)[__builtin_popcount((unsigned)cells & ~(unsigned)SELF)] =
            member->conditions.lives[cells] ? UINT64_MAX : 0;
    member->planes = 32 - __builtin_clz(member->rule.states - 1);
    member->rule.extension = kernel;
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
                              next,
                              member,
                              .description = member->description,
                              .colors = member->colors};
    if (member->conditions.counts_all_eight)
        prepare_kernel(member);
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
