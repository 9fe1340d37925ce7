/* Reads the three spellings: R5,C0,M1,S34..58,B34..45,NM and R5,C2,S33-57,B34-45 and
 * 5,34,45,34,58. */
#include "law.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { TOO_LARGE = 100000000 };

typedef struct {
    const char *at;
    Law *law;
    bool counts_middle;
    Words *problem;
} Parse;

__attribute__((format(printf, 2, 3))) static bool refuse(Parse *parse, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(parse->problem->text, sizeof parse->problem->text, format, arguments);
    va_end(arguments);
    return false;
}

static bool refuse_here(Parse *parse, const char *wanted)
{
    const char *hint = "as in R5,C2,S33-57,B34-45,NM";
    return *parse->at ? refuse(parse, "%s should come at \"%.12s\", %s", wanted, parse->at, hint)
                      : refuse(parse, "%s should come at the end, %s", wanted, hint);
}

static char peek(Parse *parse)
{
    parse->at += strspn(parse->at, " \t");
    return (char)toupper((unsigned char)*parse->at);
}

/* Moves past all of `expected`, in any case and spacing, or past none of it. */
static bool take(Parse *parse, const char *expected)
{
    Parse ahead = *parse;
    for (; *expected; expected++, ahead.at++)
        if (peek(&ahead) != *expected)
            return false;
    *parse = ahead;
    return true;
}

static bool is_at_digit(Parse *parse)
{
    return isdigit((unsigned char)peek(parse));
}

static bool take_number(Parse *parse, int *number)
{
    if (!is_at_digit(parse))
        return refuse_here(parse, "a number");
    for (*number = 0; isdigit((unsigned char)*parse->at); parse->at++)
        *number = *number < TOO_LARGE ? 10 * *number + *parse->at - '0' : TOO_LARGE;
    return true;
}

static bool add_span(Parse *parse, Counts *counts, Span span)
{
    if (span.least > span.most)
        return refuse(parse, "the counts from %d to %d run backwards", span.least, span.most);
    Counts merged = {0};
    const Span *old = counts->spans, *end = old + counts->count;
    for (; old < end && old->most + 1 < span.least; old++)
        merged.spans[merged.count++] = *old;
    for (; old < end && old->least <= span.most + 1; old++) {
        span.least = old->least < span.least ? old->least : span.least;
        span.most = old->most > span.most ? old->most : span.most;
    }
    if (merged.count + 1 + (end - old) > MAX_SPANS)
        return refuse(parse, "a rule's name is limited to %d characters", MAX_NAME);
    merged.spans[merged.count++] = span;
    for (; old < end; old++)
        merged.spans[merged.count++] = *old;
    *counts = merged;
    return true;
}

/* A list such as 5-7,10, which may be empty. It stops at the comma before the next letter. */
static bool take_counts(Parse *parse, Counts *counts)
{
    for (Parse ahead = *parse; is_at_digit(&ahead);) {
        *parse = ahead;
        Span span = {0};
        take_number(parse, &span.least);
        span.most = span.least;
        if ((take(parse, "-") || take(parse, "..")) && !take_number(parse, &span.most))
            return false;
        if (!add_span(parse, counts, span))
            return false;
        ahead = *parse;
        if (!take(&ahead, ","))
            break;
    }
    return true;
}

static int count_hex_digits(Parse *parse)
{
    peek(parse);
    return (int)strspn(parse->at, "0123456789abcdefABCDEF");
}

static int take_hex_digit(Parse *parse)
{
    int digit = toupper((unsigned char)*parse->at++);
    return digit <= '9' ? digit - '0' : digit - 'A' + 10;
}

static bool check_room(Parse *parse, int digits)
{
    return digits < MAX_NAME - (int)strlen("R1,C2,S,B,NW") ||
           refuse(parse,
                  "range %d takes %d digits after the N, but a rule's name is limited to %d "
                  "characters",
                  parse->law->neighbourhood.range, digits, MAX_NAME);
}

/* A bit for each cell but the middle one. */
static bool take_mask(Parse *parse, int cells)
{
    Neighbourhood *neighbourhood = &parse->law->neighbourhood;
    int digits = count_hex_digits(parse);
    if (!check_room(parse, cells / 4))
        return false;
    if (digits != cells / 4)
        return refuse(parse, "a mask of range %d has %d hexadecimal digits, and this has %d",
                      neighbourhood->range, cells / 4, digits);
    for (int i = 0, digit = 0; i < cells - 1; i++) {
        digit = i % 4 ? digit << 1 : take_hex_digit(parse);
        neighbourhood->weights[i + (i >= cells / 2)] = (int8_t)(digit >> 3 & 1);
    }
    return true;
}

/* One digit or two for each cell. The top bit is the sign. */
static bool take_weights(Parse *parse, int cells)
{
    Neighbourhood *neighbourhood = &parse->law->neighbourhood;
    int digits = count_hex_digits(parse), sign = digits == cells ? 0x8 : 0x80;
    if (!check_room(parse, cells))
        return false;
    if (digits != cells && digits != 2 * cells)
        return refuse(parse,
                      "weights of range %d have %d or %d hexadecimal digits, and these have %d",
                      neighbourhood->range, cells, 2 * cells, digits);
    for (int i = 0; i < cells; i++) {
        int code = take_hex_digit(parse);
        code = digits == cells ? code : code << 4 | take_hex_digit(parse);
        neighbourhood->weights[i] = (int8_t)(code & sign ? sign - code : code);
    }
    return true;
}

static bool take_values(Parse *parse)
{
    Law *law = parse->law;
    int digits = count_hex_digits(parse);
    if (digits != law->states)
        return refuse(parse, "each of the %d states needs a digit for its weight, and there are %d",
                      law->states, digits);
    for (int state = 0; state < law->states; state++) {
        law->values[state] = (uint8_t)take_hex_digit(parse);
        law->has_values |= law->values[state] != (state == 1);
    }
    return true;
}

static bool take_neighbourhood(Parse *parse, char letter)
{
    Neighbourhood *neighbourhood = &parse->law->neighbourhood;
    const Shape *shape = neighbourhood->shape = shape_find(letter);
    if (!shape)
        return refuse(parse, "N is followed by one of M N C 2 B D + X * # H A 3 L G @ W");
    if (neighbourhood->range < 1 || neighbourhood->range > shape->max_range)
        return refuse(parse, "the range must be from 1 to %d with N%c", shape->max_range, letter);
    neighbourhood->tiling = shape->tiling;
    if (letter != '@' && letter != 'W')
        return true;
    int side = 2 * neighbourhood->range + 1;
    parse->counts_middle &= letter == '@'; /* the middle cell's weight says how it counts */
    if (letter == '@'
            ? !take_mask(parse, side * side)
            : !take_weights(parse, side * side) || (take(parse, ",") && !take_values(parse)))
        return false;
    neighbourhood->tiling = take(parse, "H") ? HEXAGONS : take(parse, "L") ? TRIANGLES : SQUARES;
    return true;
}

static bool take_states_and_middle(Parse *parse)
{
    int states = 2, middle = 0;
    if ((take(parse, ",C") && !take_number(parse, &states)) ||
        (take(parse, ",M") && !take_number(parse, &middle)))
        return false;
    if (states > 256)
        return refuse(parse, "the number of states, after C, must be at most 256");
    parse->law->states = states < 2 ? 2 : states;
    parse->counts_middle = middle;
    return middle <= 1 || refuse(parse, "M is followed by 1 if the middle cell counts, or by 0");
}

static bool take_lettered(Parse *parse)
{
    Law *law = parse->law;
    if (!take_number(parse, &law->neighbourhood.range) || !take_states_and_middle(parse))
        return false;
    bool birth_is_first = take(parse, ",B");
    if (birth_is_first && !take_counts(parse, &law->births))
        return false;
    if (!(take(parse, ",S") ? take_counts(parse, &law->survivals) : refuse_here(parse, "\",S\"")))
        return false;
    if (!birth_is_first &&
        !(take(parse, ",B") ? take_counts(parse, &law->births) : refuse_here(parse, "\",B\"")))
        return false;
    if (!take(parse, ",N"))
        return take_neighbourhood(parse, 'M');
    char letter = peek(parse);
    parse->at += letter != '\0';
    return take_neighbourhood(parse, letter);
}

static bool take_five_numbers(Parse *parse)
{
    Law *law = parse->law;
    int numbers[5];
    bool has_five = true;
    for (int i = 0; i < 5 && has_five; i++)
        has_five = (!i || take(parse, ",")) && take_number(parse, &numbers[i]);
    if (!has_five || peek(parse))
        return refuse(parse, "numbers alone must be five: the range, then the limits for birth and "
                             "for survival, as in 5,34,45,34,58");
    law->neighbourhood.range = numbers[0];
    parse->counts_middle = true;
    return add_span(parse, &law->births, (Span){numbers[1], numbers[2]}) &&
           add_span(parse, &law->survivals, (Span){numbers[3], numbers[4]}) &&
           take_neighbourhood(parse, 'M');
}

/* Takes `middle` off each count, and drops those that no cell can have. Limits are often written
 * to include the middle cell even where it is dead, so they may be too high by one. */
static bool settle_counts(Parse *parse, Counts *counts, int middle)
{
    int highest = parse->law->highest_count, kept = 0;
    for (int i = 0; i < counts->count; i++) {
        Span span = counts->spans[i];
        if (span.most > highest + 1)
            return refuse(parse, "no count can be above %d in this neighbourhood",
                          highest + middle);
        span.least = span.least > middle ? span.least - middle : 0;
        span.most = span.most - middle < highest ? span.most - middle : highest;
        if (span.least <= span.most)
            counts->spans[kept++] = span;
    }
    counts->count = kept;
    return true;
}

bool law_recognise(const char *text)
{
    Words ignored;
    Parse parse = {text, .problem = &ignored};
    int range;
    take(&parse, "R");
    return take_number(&parse, &range) && take(&parse, ",");
}

bool law_parse(const char *text, Law *law, Words *problem)
{
    *law = (Law){.states = 2, .values[1] = 1};
    Parse parse = {text, law, .problem = problem};
    if (!(take(&parse, "R") ? take_lettered(&parse) : take_five_numbers(&parse)))
        return false;
    if (peek(&parse))
        return refuse_here(&parse, "nothing more");
    int highest_value = 0;
    for (int state = 0; state < law->states; state++)
        highest_value = law->values[state] > highest_value ? law->values[state] : highest_value;
    law->highest_count = highest_value * neighbourhood_size(&law->neighbourhood);
    return settle_counts(&parse, &law->survivals, parse.counts_middle) &&
           settle_counts(&parse, &law->births, 0) &&
           (strlen(law_spell(law).text) <= MAX_NAME ||
            refuse(&parse, "a rule's name is limited to %d characters", MAX_NAME));
}
