/* Margolus rules: a list of what each of the 16 blocks of 2 x 2 cells becomes. In a block's number,
 * NW is worth 1, NE 2, SW 4 and SE 8. */
#include <life/rule.h>

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCKS = 16 };

typedef struct {
    LifeRule rule; /* first, so that freeing it frees all */
    uint8_t becomes[BLOCKS];
    char name[64];
} Member;

/* Sixteen comparisons can become vector code, and a look-up cannot. */
static void block(uint8_t cells[4], LifeCell *cell)
{
    const Member *member = cell->data;
    uint8_t before = (uint8_t)(cells[0] + 2 * cells[1] + 4 * cells[2] + 8 * cells[3]), after = 0;
    for (int i = 0; i < BLOCKS; i++)
        after |= member->becomes[i] & (before == i ? 0xFF : 0);
    for (int i = 0; i < 4; i++)
        cells[i] = after >> i & 1;
}

LIFE_LOOPS(loops, .block = block);

/* Moves past the next character, in any case and after any spaces, if it is one of `options`. */
static bool take(const char **text, const char *options)
{
    *text += strspn(*text, " \t");
    bool is_there = **text && strchr(options, toupper((unsigned char)**text));
    *text += is_there;
    return is_there;
}

/* Where the list starts in M0,8,4... or in MCell's MS,D0;8;4..., or NULL for any other name. */
static const char *find_list(const char *name)
{
    if (!take(&name, "M"))
        return NULL;
    if (take(&name, "S"))
        return take(&name, ",") && take(&name, "D") ? name : NULL;
    const char *rest = name + strspn(name, "0123456789");
    return rest > name && take(&rest, ",;") ? name : NULL;
}

/* NULL, or what is wrong with the list. */
static const char *read_list(const char *list, uint8_t becomes[BLOCKS])
{
    for (int i = 0; i < BLOCKS; i++) {
        if (i && !take(&list, ",;") && *list)
            return "the numbers of a Margolus rule are parted by commas";
        list += strspn(list, " \t");
        if (!*list)
            return "a Margolus rule lists 16 blocks, and this has fewer";
        char *end;
        long number = strtol(list, &end, 10);
        if (!isdigit((unsigned char)*list) || number >= BLOCKS)
            return "each block of a Margolus rule is a number from 0 to 15";
        becomes[i] = (uint8_t)number;
        list = end;
    }
    take(&list, ";");
    return list[strspn(list, " \t")] ? "a Margolus rule ends after its 16 blocks" : NULL;
}

static const char *describe(const uint8_t becomes[BLOCKS])
{
    unsigned reached = 0;
    for (int i = 0; i < BLOCKS; i++)
        reached |= 1U << becomes[i];
    return reached == (1U << BLOCKS) - 1
               ? "Blocks of 2 × 2 cells are rewritten, and shift by a cell each round. No two "
                 "blocks become the same, so nothing of the past is lost."
               : "Blocks of 2 × 2 cells are rewritten, and shift by a cell each round.";
}

static LifeRule *open_member(const char *name, const LifeHost *host)
{
    const char *list = find_list(name);
    Member *member = list ? malloc(sizeof *member) : NULL;
    const char *problem = member ? read_list(list, member->becomes) : NULL;
    if (problem)
        host->fail(host, problem);
    if (!member || problem) {
        free(member);
        return NULL;
    }
    for (size_t i = 0, length = 0; i < BLOCKS; i++)
        length += (size_t)snprintf(member->name + length, sizeof member->name - length, "%c%d",
                                   i ? ',' : 'M', member->becomes[i]);
    member->rule = (LifeRule){sizeof(LifeRule),
                              member->name,
                              2,
                              .data = member,
                              .description = describe(member->becomes),
                              .extension = loops,
                              .block = block};
    return &member->rule;
}

static void close_member(LifeRule *rule)
{
    free(rule);
}

static const LifeListing favourites[] = {
    LIFE_LISTING("Billiard Ball Machine", "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15",
                 "Balls fly diagonally, and bounce off walls and each other. They can compute."),
    LIFE_LISTING("Bounce Gas", "M0,8,4,3,2,5,9,14,1,6,10,13,12,11,7,15",
                 "A gas whose particles collide, and spread out until they fill the board."),
    LIFE_LISTING("Critters", "M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0",
                 "A reversible rule in which gliders stream out of any dense patch."),
    LIFE_LISTING(
        "Single Rotation", "M0,2,8,3,1,5,6,7,4,9,10,11,12,13,14,15",
        "A cell that is alone in its block turns clockwise. It is rich in slow spaceships."),
    LIFE_LISTING("String Thing", "M0,1,2,12,4,10,9,7,8,6,5,11,3,13,14,15",
                 "Lines of cells quiver like strings."),
    LIFE_LISTING("Tron", "M15,1,2,3,4,5,6,7,8,9,10,11,12,13,14,0",
                 "Only full and empty blocks flip. Rectangles ring with nested squares."),
};

static const LifeListing *list(uint32_t index)
{
    return index < sizeof favourites / sizeof favourites[0] ? &favourites[index] : NULL;
}

LIFE_MODULE(.family = "Margolus", .list = list, .open = open_member, .close = close_member);
