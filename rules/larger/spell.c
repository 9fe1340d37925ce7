/* A rule in words: its standard spelling, and its description. */
#include "law.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

__attribute__((format(printf, 2, 3))) static void say(Words *words, const char *format, ...)
{
    size_t length = strlen(words->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words->text + length, sizeof words->text - length, format, arguments);
    va_end(arguments);
}

static void say_counts(Words *words, const Counts *counts, const char *to, const char *comma)
{
    for (const Span *span = counts->spans; span < counts->spans + counts->count; span++) {
        say(words, "%s%d", span > counts->spans ? comma : "", span->least);
        if (span->most > span->least)
            say(words, "%s%d", to, span->most);
    }
}

static void say_mask(Words *words, const int8_t *weights, int cells)
{
    for (int i = 0, digit = 0; i < cells - 1; i++) {
        digit = (digit << 1 & 15) | weights[i + (i >= cells / 2)];
        if (i % 4 == 3)
            say(words, "%x", digit);
    }
}

static void say_weights(Words *words, const int8_t *weights, int cells)
{
    int sign = 0x8;
    for (int i = 0; i < cells; i++)
        sign = abs(weights[i]) > 7 ? 0x80 : sign;
    for (int i = 0; i < cells; i++)
        say(words, "%0*x", sign == 0x8 ? 1 : 2, weights[i] < 0 ? sign - weights[i] : weights[i]);
}

static void say_neighbourhood(Words *words, const Law *law)
{
    const Neighbourhood *neighbourhood = &law->neighbourhood;
    char letter = neighbourhood->shape->letter;
    int side = 2 * neighbourhood->range + 1;
    if (letter != 'M')
        say(words, ",N%c", letter);
    if (letter == '@')
        say_mask(words, neighbourhood->weights, side * side);
    if (letter == 'W')
        say_weights(words, neighbourhood->weights, side * side);
    for (int state = 0; law->has_values && state < law->states; state++)
        say(words, "%s%x", state ? "" : ",", law->values[state]);
    if (neighbourhood->tiling != neighbourhood->shape->tiling)
        say(words, "%c", neighbourhood->tiling == HEXAGONS ? 'H' : 'L');
}

/* The older spelling is used where it can be, because more programs read it. Its upper limit for
 * "all the neighbours" customarily includes the middle cell, for births too. */
Words law_spell(const Law *law)
{
    Words words = {""};
    int range = law->neighbourhood.range;
    char letter = law->neighbourhood.shape->letter;
    if (strchr("MNC", letter) && law->survivals.count == 1 && law->births.count == 1) {
        Span stays = law->survivals.spans[0], born = law->births.spans[0];
        say(&words, "R%d,C%d,M1,S%d..%d,B%d..%d,N%c", range, law->states > 2 ? law->states : 0,
            stays.least + 1, stays.most + 1, born.least,
            born.most + (born.most == law->highest_count), letter);
        return words;
    }
    say(&words, "R%d,C%d,S", range, law->states);
    say_counts(&words, &law->survivals, "-", ",");
    say(&words, ",B");
    say_counts(&words, &law->births, "-", ",");
    say_neighbourhood(&words, law);
    return words;
}

static void say_condition(Words *words, const Counts *counts)
{
    enum { MOST_WORTH_READING = 6 };
    if (counts->count > MOST_WORTH_READING) {
        say(words, "with some counts from %d to %d", counts->spans[0].least,
            counts->spans[counts->count - 1].most);
    } else {
        say(words, "%s", counts->count ? "with " : "never");
        say_counts(words, counts, " to ", " or ");
    }
}

Words law_describe(const Law *law)
{
    Words words = {""};
    say(&words, "A cell counts its neighbours in its %s of range %d, up to %d. It is born ",
        law->neighbourhood.shape->name, law->neighbourhood.range, law->highest_count);
    say_condition(&words, &law->births);
    say(&words, ", and survives ");
    say_condition(&words, &law->survivals);
    say(&words, ".");
    if (law->states > 2)
        say(&words, " Otherwise it fades through the states up to %d.", law->states - 1);
    return words;
}
