/* Wolfram's one-dimensional rules, with time running down the board: a live cell stays alive, and
 * a dead one takes the rule's answer for the three cells above it. */
#include <life/rule.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    LifeRule rule; /* first, so that freeing it frees all */
    int number;    /* bit n is the answer for the three cells that spell n in binary */
    char name[24];
} Member;

static uint8_t next(const uint8_t cells[9], const void *data)
{
    const Member *member = data;
    return cells[4] | (member->number >> (4 * cells[0] + 2 * cells[1] + cells[2]) & 1);
}

/* The number in a name such as W110, or -1. */
static long number_in(const char *name)
{
    name += strspn(name, " \t");
    if (*name != 'W' && *name != 'w')
        return -1;
    name += 1 + strspn(name + 1, " \t");
    char *end;
    long number = strtol(name, &end, 10);
    return *name >= '0' && *name <= '9' && !end[strspn(end, " \t")] ? number : -1;
}

static LifeRule *open_member(const char *name, const LifeHost *host)
{
    long number = number_in(name);
    if (number > 255)
        host->fail(host, "Wolfram's rules are numbered from W0 to W254");
    else if (number > 0 && number % 2)
        host->fail(host,
                   "a Wolfram rule's number must be even: an odd one fills every row at once");
    Member *member =
        number >= 0 && number <= 255 && number % 2 == 0 ? malloc(sizeof *member) : NULL;
    if (!member)
        return NULL;
    member->number = (int)number;
    snprintf(member->name, sizeof member->name, "W%d", member->number);
    member->rule = (LifeRule){sizeof(LifeRule),
                              member->name,
                              2,
                              next,
                              member,
                              .description = "Each row follows from the one above it, so time runs "
                                             "down the board. A live cell stays alive."};
    return &member->rule;
}

static void close_member(LifeRule *rule)
{
    free(rule);
}

static const LifeListing favourites[] = {
    LIFE_LISTING("Rule 30", "W30",
                 "One cell grows into a triangle, orderly on the left and "
                 "chaotic on the right."),
    LIFE_LISTING("Rule 54", "W54", "Particles collide on a regular background."),
    LIFE_LISTING("Rule 90", "W90", "One cell draws Sierpinski's triangle."),
    LIFE_LISTING("Rule 110", "W110", "Its gliders and their collisions can do any computation."),
    LIFE_LISTING("Rule 150", "W150",
                 "Each cell is the parity of the three above it, which draws "
                 "a nested pattern."),
    LIFE_LISTING("Rule 184", "W184",
                 "Traffic: a car moves right if there is room, and jams drift "
                 "left."),
};

static const LifeListing *list(uint32_t index)
{
    return index < sizeof favourites / sizeof favourites[0] ? &favourites[index] : NULL;
}

LIFE_MODULE(.family = "Wolfram", .list = list, .open = open_member, .close = close_member);
