/* Plays a soup until it has settled, as quickly as that can be known. Whatever is unusual is left
 * to Identify, so that the two never disagree. Start from zeroes, but for the specs of its parts.
 */
#pragma once

#include "core/analysis/identify.h"
#include "core/search/ash.h"
#include "core/search/departures.h"

/* The population is counted at strides that the commonest periods divide. */
enum { SIEVE_STRIDE = 12 };

typedef enum { SOUP_SETTLED, SOUP_UNSETTLED, SOUP_UNUSUAL } SoupFate;

typedef struct {
    Dish dish;
    Departures departures;
    Recogniser recogniser; /* holds the ash of a soup that has settled, and when that was seen */
    Cells cells;
    uint32_t populations[IDENTIFY_GENERATIONS / SIEVE_STRIDE + 2]; /* at every stride */
} Sieve;

bool sieve_play(Sieve *sieve, const Cells *soup, SoupFate *fate, Task *task);

/* For the soup that has just settled: exactly when. This plays it again. */
bool sieve_settling_time(Sieve *sieve, const Cells *soup, int64_t *time, Task *task);

void sieve_free(Sieve *sieve);
