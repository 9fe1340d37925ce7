/* History and Super: a Life-like rule that leaves a trace, with cells that can be marked and walls.
 * The name is that rule's string, or Life, and then the suffix. */
#include "kernels.h"
#include "states.h"

#include <life/rule.h>

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    LifeRule rule; /* first, so that freeing it frees all */
    Base base;
    char name[160], description[512];
} Member;

typedef struct {
    const char *suffix;
    uint32_t states;
    const uint32_t *colors;
    const void *(*kernel)(const char *id, const void *data);
    const char *description;
} Kind;

static const Kind kinds[] = {
    {"History", HISTORY_STATES, history_colors, kernel_for_history,
     "It leaves a trace, marks stay in place, and a cell that touches a wall dies."},
    {"Super", SUPER_STATES, super_colors, kernel_for_super,
     "Cells hand their colours on, and leave a trace or none. There are marks, walls and labels."},
};

static uint8_t next(const uint8_t cells[9], const void *data)
{
    const Conditions *conditions = &((const Base *)data)->conditions;
    int live = 0;
    for (int i = 0; i < 9; i++)
        live |= (cells[i] & 1) << i;
    return states_next(cells, conditions->neighbourhood, conditions->lives[live]);
}

/* Cuts a word off the end of a text if it is there, in any case and with any spaces around it. */
static bool cut_end(char *text, const char *word)
{
    size_t length = strlen(text);
    while (length && isspace((unsigned char)text[length - 1]))
        length--;
    for (size_t i = strlen(word); i; i--, length--)
        if (!length ||
            tolower((unsigned char)text[length - 1]) != tolower((unsigned char)word[i - 1]))
            return false;
    while (length && isspace((unsigned char)text[length - 1]))
        length--;
    text[length] = '\0';
    return true;
}

static bool is_life(const char *text)
{
    char rest[16];
    return snprintf(rest, sizeof rest, "%s", text + strspn(text, " \t")) < (int)sizeof rest &&
           cut_end(rest, "Life") && !*rest;
}

static LifeRule *member_new(const Conditions *conditions, const Kind *kind)
{
    Member *member = malloc(sizeof *member);
    if (!member)
        return NULL;
    bool follows_life = strcmp(conditions->name, "B3/S23") == 0;
    member->base.conditions = *conditions;
    diagram_make(&member->base.diagram, conditions->lives);
    snprintf(member->name, sizeof member->name, "%s%s", follows_life ? "Life" : conditions->name,
             kind->suffix);
    snprintf(member->description, sizeof member->description, "%s %s", conditions->description,
             kind->description);
    member->rule = (LifeRule){sizeof(LifeRule),
                              member->name,
                              kind->states,
                              next,
                              &member->base,
                              .description = member->description,
                              .state_names = state_names,
                              .colors = kind->colors,
                              .flags = LIFE_TRACES,
                              .extension = kind->kernel};
    if (follows_life && kind->states == HISTORY_STATES)
        member->rule.extension = kernel_for_life_history;
    return &member->rule;
}

static LifeRule *open_kind(const char *base, const Kind *kind, const LifeHost *host)
{
    base = is_life(base) ? "B3/S23" : base;
    if (!conditions_recognise(base))
        return NULL;
    Conditions conditions;
    const char *problem = conditions_parse(base, &conditions);
    if (!problem && !conditions.states)
        return member_new(&conditions, kind);
    host->fail(host, problem ? problem : "History and Super go only with a rule of two states");
    return NULL;
}

static LifeRule *open_member(const char *name, const LifeHost *host)
{
    char base[256];
    snprintf(base, sizeof base, "%s", name);
    for (size_t i = 0; i < sizeof kinds / sizeof kinds[0]; i++)
        if (cut_end(base, kinds[i].suffix))
            return open_kind(base, &kinds[i], host);
    return NULL;
}

static void close_member(LifeRule *rule)
{
    free(rule);
}

static const LifeListing favourites[] = {
    LIFE_LISTING("LifeHistory", "LifeHistory",
                 "Life that leaves a trace wherever a cell has lived. Marks stay in place as cells "
                 "come and go, and a cell that touches a wall dies."),
    LIFE_LISTING("LifeSuper", "LifeSuper",
                 "LifeHistory with more colours, which gliders keep as they fly, and with labels "
                 "that react to what passes."),
};

static const LifeListing *list(uint32_t index)
{
    return index < sizeof favourites / sizeof favourites[0] ? &favourites[index] : NULL;
}

LIFE_MODULE(.family = "History and Super", .list = list, .open = open_member,
            .close = close_member);
