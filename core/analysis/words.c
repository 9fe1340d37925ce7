#include "core/analysis/words.h"

#include "core/base/str.h"

#include <inttypes.h>
#include <stdlib.h>

const char *words_for_kind(IdentityKind kind)
{
    static const char *const names[] = {"still life", "oscillator", "spaceship",
                                        "dies",       "settles",    "unknown"};
    return names[kind];
}

const char *words_for_growth(GrowthKind kind)
{
    static const char *const names[] = {"pattern", "gun", "rake", "puffer"};
    return names[kind];
}

Phrase words_for_speed(int64_t period, int64_t dx, int64_t dy)
{
    Phrase it = {""};
    int64_t far = MAX(llabs(dx), llabs(dy)), near = MIN(llabs(dx), llabs(dy));
    if (near && near != far)
        str_format(it.text, sizeof it.text, "(%" PRId64 ",%" PRId64 ")", far, near);
    else if (far > 1)
        str_format(it.text, sizeof it.text, "%" PRId64, far);
    str_append(it.text, sizeof it.text, "c");
    if (period > 1)
        str_append(it.text, sizeof it.text, "/%" PRId64, period);
    str_append(it.text, sizeof it.text, "%s",
               !near         ? " orthogonal"
               : near == far ? " diagonal"
                             : "");
    return it;
}

static Phrase heading_of(int64_t dx, int64_t dy)
{
    Phrase it;
    str_format(it.text, sizeof it.text, "%s%s%s",
               dy < 0 ? "north"
               : dy   ? "south"
                      : "",
               dx && dy ? "-" : "",
               dx < 0 ? "west"
               : dx   ? "east"
                      : "");
    return it;
}

/* "round" for one, and otherwise "30 rounds". */
static Phrase rounds(int64_t count)
{
    Phrase it = {"round"};
    if (count != 1)
        str_format(it.text, sizeof it.text, "%s rounds", number_grouped(count).text);
    return it;
}

const char *words_for_family(const Object *object)
{
    return object_moves(object)      ? "Spaceship"
           : object_is_still(object) ? "Still life"
                                     : "Oscillator";
}

Phrase words_for_object(const Object *object)
{
    Phrase it;
    size_t cells = object->phases->count;
    if (object_moves(object))
        str_format(it.text, sizeof it.text, "Spaceship, %s",
                   words_for_speed(object->period, object->dx, object->dy).text);
    else if (object_is_still(object))
        str_format(it.text, sizeof it.text, "Still life, %s cell%s", number_grouped(cells).text,
                   cells == 1 ? "" : "s");
    else
        str_format(it.text, sizeof it.text, "Oscillator, period %s",
                   number_grouped(object->period).text);
    return it;
}

Phrase words_for_habit(const Object *object)
{
    Phrase it;
    if (object_moves(object) || object_is_still(object))
        str_copy(it.text, sizeof it.text, object_moves(object) ? "travels" : "stays still");
    else
        str_format(it.text, sizeof it.text, "repeats every %s", rounds(object->period).text);
    return it;
}

static void describe_one(const Identity *it, char *text, size_t size)
{
    if (it->kind == IS_STILL_LIFE)
        str_copy(text, size, "A still life: it never changes.");
    else if (it->kind == IS_OSCILLATOR)
        str_format(text, size, "An oscillator: it repeats every %s.", rounds(it->period).text);
    else
        str_format(text, size, "A spaceship: it flies %s at %s.", heading_of(it->dx, it->dy).text,
                   words_for_speed(it->period, it->dx, it->dy).text);
}

static void describe_several(const Identity *it, char *text, size_t size)
{
    str_format(text, size, "%s separate objects", number_grouped(it->census.objects.count).text);
    if (it->kind == IS_STILL_LIFE)
        str_append(text, size, ", which never change:");
    else if (it->kind == IS_OSCILLATOR)
        str_append(text, size, ". Together they repeat every %s:", rounds(it->period).text);
    else
        str_append(text, size, ", which fly %s together:", heading_of(it->dx, it->dy).text);
}

static void describe_growth(const Identity *identity, char *text, size_t size)
{
    const Growth *it = &identity->growth;
    if (it->kind == GROWS_SOMEHOW) {
        str_format(
            text, size,
            "It keeps growing, by %s cell%s every %s, for as far as it was followed, to round %s.",
            number_grouped(it->gain).text, it->gain == 1 ? "" : "s", rounds(it->rhythm).text,
            number_grouped(identity->generation).text);
        return;
    }
    str_format(text, size, "A %s: it ", words_for_growth(it->kind));
    if (it->kind == GROWS_AS_GUN)
        str_append(text, size, "stays put");
    else
        str_append(text, size, "flies %s at %s", heading_of(it->dx, it->dy).text,
                   words_for_speed(it->period, it->dx, it->dy).text);
    str_append(text, size, ", and every %s it %s:", rounds(it->period).text,
               it->kind == GROWS_AS_PUFFER ? "leaves behind" : "sends out");
}

void words_for_identity(const Identity *identity, char *text, size_t size)
{
    NumberText generation = number_grouped(identity->generation);
    if (identity_comes_back(identity))
        (words_list_objects(identity) ? describe_several : describe_one)(identity, text, size);
    else if (identity->kind == IS_DYING)
        str_format(text, size, "It dies out at round %s.", generation.text);
    else if (identity->kind == IS_SETTLING)
        str_format(text, size, "It settles at round %s%s", generation.text,
                   identity->census.count ? ", and leaves:"
                                          : ", into something that cannot be taken apart.");
    else if (identity->growth.gain)
        describe_growth(identity, text, size);
    else if (identity->is_too_large)
        str_format(text, size,
                   "Not known: at round %s it has over %s cells, which is as many as are followed.",
                   generation.text, number_grouped(IDENTIFY_POPULATION).text);
    else
        str_format(text, size, "Not known: it has not settled by round %s.", generation.text);
}

const Census *words_rows_of(const Identity *identity)
{
    return identity->kind == IS_UNKNOWN ? &identity->growth.emits : &identity->census;
}

static MeasureRow row_of(const char *label, const char *value, const char *meaning)
{
    MeasureRow row = {label, .meaning = meaning};
    str_copy(row.value, sizeof row.value, value);
    return row;
}

int words_for_measures(const Measures *measures, int64_t period, int64_t dx, int64_t dy,
                       MeasureRow rows[MAX_MEASURE_ROWS])
{
    char text[RULE_RANGE_SIZE];
    MeasureRow *row = rows;
    bool changes = measures->heat > 0;
    if (changes)
        *row++ = row_of("Period", number_grouped(period).text, "Rounds until it is as it was");
    if (dx || dy)
        *row++ = row_of("Speed", words_for_speed(period, dx, dy).text, "c is one cell a round");
    str_copy(text, sizeof text, number_grouped(measures->min_population).text);
    if (measures->max_population > measures->min_population)
        str_append(text, sizeof text, " to %s", number_grouped(measures->max_population).text);
    *row++ = row_of("Population", text, "Its live cells, over a period");
    if (changes) {
        *row++ = row_of("Mod", number_grouped(measures->mod).text,
                        "Rounds until it is a turned, flipped or shifted copy of itself");
        str_format(text, sizeof text, "%.1f", measures->heat);
        *row++ = row_of("Heat", text, "Cells that change in a round, on average");
    }
    if (changes && measures->map) {
        *row++ =
            row_of("Rotor", number_grouped(measures->rotor).text, "Cells that are sometimes alive");
        *row++ =
            row_of("Stator", number_grouped(measures->stator).text, "Cells that are always alive");
        str_format(text, sizeof text, "%.2f", measures_volatility(measures));
        *row++ = row_of("Volatility", text, "The rotor's share of all its cells");
    }
    if (measures->min_rule[0]) {
        *row = row_of("Least rule", measures->min_rule, "The births and survivals that it needs");
        row++->rule = measures->min_rule;
        *row =
            row_of("Greatest rule", measures->max_rule, "It works in every rule between the two");
        row++->rule = measures->max_rule;
    }
    return (int)(row - rows);
}
