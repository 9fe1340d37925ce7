#include "conditions.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BIRTH, SURVIVAL };

/* Alan Hensel's letters for the ways that one to four neighbours can lie, give or take turns and
 * mirrors: the letter, then the rows. Five to seven have the letters of the cells that are empty.
 */
static const char *const shapes[] = {"c o../.../...", "e .o./.../...",

                                     "a oo./.../...", "c o.o/.../...",
                                     "e .o./o../...", "i .../o.o/...",
                                     "k ..o/o../...", "n ..o/.../o..",

                                     "a oo./o../...", "c o.o/.../o..",
                                     "e .o./o.o/...", "i ooo/.../...",
                                     "j .oo/o../...", "k .o./..o/o..",
                                     "n o.o/o../...", "q .oo/.../o..",
                                     "r o../o.o/...", "y o../..o/o..",

                                     "a ooo/o../...", "c o.o/.../o.o",
                                     "e .o./o.o/.o.", "i o.o/o.o/...",
                                     "j .o./o.o/o..", "k oo./..o/o..",
                                     "n ooo/.../o..", "q .oo/..o/o..",
                                     "r oo./o.o/...", "t o../o.o/o..",
                                     "w .oo/o../o..", "y o.o/..o/o..",
                                     "z ..o/o.o/o..", NULL};

/* A bit for each letter of the alphabet, and one for the counts that have no letters. */
typedef uint32_t Letters;
#define NO_LETTER (UINT32_C(1) << 26)

typedef struct {
    Letters letter_of[CELL_SETS]; /* by the set of live neighbours */
    Letters possible[9];          /* by their number */
    Letters chosen[2][9];         /* for birth and survival */
    bool has_letters;
    int neighbourhood;
    const char *at;
} Parse;

static int count_of(int cells)
{
    return __builtin_popcount((unsigned)cells);
}

static int turned(const char *rows, int way)
{
    int cells = 0;
    for (int i = 0; i < 9; i++) {
        int x = way & 1 ? 2 - i % 3 : i % 3, y = way & 2 ? 2 - i / 3 : i / 3;
        cells |= (rows[way & 4 ? 4 * x + y : 4 * y + x] == 'o') << i;
    }
    return cells;
}

static void learn_letters(Parse *parse)
{
    parse->letter_of[0] = parse->letter_of[MOORE] = NO_LETTER;
    for (const char *const *shape = shapes; *shape; shape++)
        for (int way = 0; way < 8; way++) {
            int cells = turned(*shape + 2, way);
            parse->letter_of[cells] = UINT32_C(1) << (**shape - 'a');
            if (count_of(cells) < 4)
                parse->letter_of[MOORE ^ cells] = parse->letter_of[cells];
        }
    for (int cells = 0; cells < CELL_SETS; cells++)
        parse->possible[count_of(cells & MOORE)] |= parse->letter_of[cells];
}

/* Moves past the next character if it is one of `options`, and returns it in lower case. */
static char take(Parse *parse, const char *options)
{
    parse->at += strspn(parse->at, " \t");
    char c = (char)tolower((unsigned char)*parse->at);
    if (!c || !strchr(options, c))
        return '\0';
    parse->at++;
    return c;
}

static void take_suffix(Parse *parse)
{
    char suffix = take(parse, "hv");
    if (suffix)
        parse->neighbourhood = suffix == 'h' ? HEXAGONAL : VON_NEUMANN;
}

/* A count may come more than once, and its letters then add up: 2-a2-c is 2-ac, as in Golly. */
static const char *take_counts(Parse *parse, Letters chosen[9])
{
    Letters wanted[9] = {0}, unwanted[9] = {0};
    bool is_subtractive[9] = {0}; /* it has stood alone, or with a minus */
    for (char digit; (digit = take(parse, "012345678"));) {
        int count = digit - '0';
        bool has_minus = take(parse, "-");
        Letters letters = 0;
        for (char letter; (letter = take(parse, "aceijknqrtwyz"));)
            letters |= UINT32_C(1) << (letter - 'a');
        if (letters & ~parse->possible[count] || (has_minus && !letters))
            return "a count is followed by a letter or sign that does not go with it";
        (has_minus ? unwanted : wanted)[count] |= letters;
        is_subtractive[count] |= has_minus || !letters;
        if (wanted[count] && is_subtractive[count])
            return "a count is given twice, in ways that disagree";
        chosen[count] = wanted[count] ? wanted[count] : parse->possible[count] & ~unwanted[count];
        parse->has_letters |= letters != 0;
    }
    take_suffix(parse);
    return NULL;
}

static const char *take_states(Parse *parse, int *states)
{
    for (char digit; *states <= 256 && (digit = take(parse, "0123456789"));)
        *states = 10 * *states + digit - '0';
    return *states >= 2 && *states <= 256 ? NULL : "the number of states must be from 2 to 256";
}

/* Without a B or an S, survival comes first. */
static const char *take_parts(Parse *parse, int *states)
{
    const char *problem = take(parse, "g") ? take_states(parse, states) : NULL;
    if (*states)
        take(parse, "/_");
    Letters parts[2][9] = {{0}};
    char first = take(parse, "bs");
    problem = problem ? problem : take_counts(parse, parts[0]);
    char slash = take(parse, "/_"), second = take(parse, "bs");
    problem = problem ? problem : take_counts(parse, parts[1]);
    if (!problem && !*states && take(parse, "/_")) {
        take(parse, "cg");
        problem = take_states(parse, states);
        take_suffix(parse);
    }
    bool birth_is_first = first == 'b' || (!first && second == 's');
    memcpy(parse->chosen[BIRTH], parts[!birth_is_first], sizeof parts[0]);
    memcpy(parse->chosen[SURVIVAL], parts[birth_is_first], sizeof parts[0]);
    if (!problem && (*parse->at || (first ? first == second : !slash && !second)))
        return "a rule string is like B36/S23, with counts from 0 to 8";
    return problem;
}

static const char *check_neighbourhood(const Parse *parse)
{
    if (parse->neighbourhood != MOORE && parse->has_letters)
        return "letters do not go with the suffixes H and V";
    for (int count = count_of(parse->neighbourhood) + 1; count <= 8; count++)
        if (parse->chosen[BIRTH][count] | parse->chosen[SURVIVAL][count])
            return "a cell has only 6 neighbours with the suffix H, and 4 with V";
    return NULL;
}

/* A count lists its letters, or after a minus those that it lacks, whichever is shorter. */
static void spell(const Parse *parse, int part, char *out)
{
    for (int count = 0; count <= 8; count++) {
        Letters chosen = parse->chosen[part][count], lacking = parse->possible[count] & ~chosen;
        if (!chosen)
            continue;
        *out++ = (char)('0' + count);
        bool is_inverted = count_of((int)lacking) + 1 < count_of((int)chosen);
        if (lacking && is_inverted)
            *out++ = '-';
        for (int letter = 0; lacking && letter < 26; letter++)
            if ((is_inverted ? lacking : chosen) >> letter & 1)
                *out++ = (char)('a' + letter);
    }
    *out = '\0';
}

/* "23" as "with 2 or 3 neighbours". */
static void put_in_words(const char *digits, char *out, size_t size)
{
    int length = snprintf(out, size, "%s", *digits ? "with " : "never");
    for (; *digits; digits++)
        length += snprintf(out + length, size - (size_t)length, "%c%s", *digits,
                           !digits[1]  ? " neighbours"
                           : digits[2] ? ", "
                                       : " or ");
}

static void name_parts(const Parse *parse, Conditions *conditions)
{
    char spelt[2][48], words[2][48];
    const char *suffix = parse->neighbourhood == MOORE       ? ""
                         : parse->neighbourhood == HEXAGONAL ? "H"
                                                             : "V";
    for (int part = BIRTH; part <= SURVIVAL; part++)
        spell(parse, part, spelt[part]);
    if (conditions->states)
        snprintf(conditions->name, sizeof conditions->name, "%s/%s/%d%s", spelt[SURVIVAL],
                 spelt[BIRTH], conditions->states, suffix);
    else
        snprintf(conditions->name, sizeof conditions->name, "B%s/S%s%s", spelt[BIRTH],
                 spelt[SURVIVAL], suffix);
    if (parse->has_letters)
        return;
    for (int part = BIRTH; part <= SURVIVAL; part++)
        put_in_words(spelt[part], words[part], sizeof words[part]);
    snprintf(conditions->description, sizeof conditions->description,
             "A cell is born %s, and survives %s.%s", words[BIRTH], words[SURVIVAL],
             !*suffix         ? ""
             : *suffix == 'H' ? " Cells are hexagons."
                              : " Diagonals do not count.");
}

static const char *parse_parts(const char *text, Conditions *conditions)
{
    Parse parse = {.neighbourhood = MOORE, .at = text};
    learn_letters(&parse);
    const char *problem = take_parts(&parse, &conditions->states);
    if (problem || (problem = check_neighbourhood(&parse)))
        return problem;
    for (int cells = 0; cells < CELL_SETS; cells++) {
        int neighbours = cells & parse.neighbourhood;
        conditions->lives[cells] =
            parse.chosen[cells & SELF ? SURVIVAL : BIRTH][count_of(neighbours)] &
            parse.letter_of[neighbours];
    }
    conditions->neighbourhood = parse.neighbourhood;
    name_parts(&parse, conditions);
    return NULL;
}

static const char base64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/* The neighbourhood whose table takes as many characters as there are, or 0. A slash may be part of
 * the table or come before a number of states, so the longest is tried first. */
static int measure_map(const char *table, int *length)
{
    static const int neighbourhoods[] = {MOORE, HEXAGONAL, VON_NEUMANN};
    for (int i = 0; i < 3; i++) {
        *length = ((2 << count_of(neighbourhoods[i])) + 5) / 6;
        if (strspn(table, base64) >= (size_t)*length && strchr("=/ ", table[*length]))
            return neighbourhoods[i];
    }
    return 0;
}

/* The table is indexed by the cells in reading order, the first being the highest bit. */
static const char *parse_map(const char *table, Conditions *conditions)
{
    int length, block = measure_map(table, &length) | SELF;
    if (block == SELF)
        return "MAP is followed by 86, 22 or 6 characters of base 64";
    for (int cells = 0; cells < CELL_SETS; cells++) {
        int index = 0;
        for (int i = 0; i < 9; i++)
            index = block >> i & 1 ? 2 * index + (cells >> i & 1) : index;
        conditions->lives[cells] =
            (strchr(base64, table[index / 6]) - base64) >> (5 - index % 6) & 1;
    }
    conditions->neighbourhood = block & ~SELF;
    Parse rest = {.at = table + length + strspn(table + length, "=")};
    const char *problem = take(&rest, "/") ? take_states(&rest, &conditions->states) : NULL;
    snprintf(conditions->name, sizeof conditions->name,
             conditions->states ? "MAP%.*s/%d" : "MAP%.*s", length, table, conditions->states);
    return problem || !*rest.at ? problem : "only a number of states can follow the table";
}

static bool take_map(Parse *parse)
{
    return take(parse, "m") && take(parse, "a") && take(parse, "p");
}

bool conditions_recognise(const char *text)
{
    Parse parse = {.at = text};
    if (take_map(&parse))
        return strlen(parse.at) >= 6;
    parse.at = text;
    if (take(&parse, "bsg") && take(&parse, "bs") && !*parse.at)
        return true;
    return take(&parse, "0123456789/_");
}

const char *conditions_parse(const char *text, Conditions *conditions)
{
    *conditions = (Conditions){.description = "Births and survivals depend on where the neighbours "
                                              "lie, and not only on their number."};
    Parse parse = {.at = text};
    return take_map(&parse) ? parse_map(parse.at, conditions) : parse_parts(text, conditions);
}
