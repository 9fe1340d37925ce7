/* Objects and identities in words. */
#pragma once

#include "core/analysis/identify.h"

typedef struct {
    char text[64];
} Phrase;

/* "still life", "dies" and so on; "gun", "rake" or "puffer". */
const char *words_for_kind(IdentityKind kind);
const char *words_for_growth(GrowthKind kind);

/* "2c/4 orthogonal", "c/4 diagonal" or "(2,1)c/6" */
Phrase words_for_speed(int64_t period, int64_t dx, int64_t dy);

/* "Still life", "Oscillator" or "Spaceship" */
const char *words_for_family(const Object *object);

/* "Still life, 4 cells", "Oscillator, period 15" or "Spaceship, c/4 diagonal" */
Phrase words_for_object(const Object *object);

/* For a newcomer: "stays still", "repeats every 2 rounds" or "travels". */
Phrase words_for_habit(const Object *object);

/* Whether it is better told of as several objects than as one. */
static inline bool words_list_objects(const Identity *identity)
{
    return !identity_comes_back(identity) || identity->census.objects.count > 1;
}

/* A sentence for the player. One that ends in a colon leads up to words_rows_of. */
void words_for_identity(const Identity *identity, char *text, size_t size);
const Census *words_rows_of(const Identity *identity);

typedef struct {
    const char *label, *meaning;
    char value[RULE_RANGE_SIZE];
    const char *rule; /* the measures' own text, if the value is a rule */
} MeasureRow;

enum { MAX_MEASURE_ROWS = 10 };

/* The measures that apply, as a table. Returns the number of rows. */
int words_for_measures(const Measures *measures, int64_t period, int64_t dx, int64_t dy,
                       MeasureRow rows[MAX_MEASURE_ROWS]);
