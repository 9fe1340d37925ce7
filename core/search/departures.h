/* Spaceships that have left a soup behind would cost a third of its time. So they are taken out of
 * the dish, and put back before anything could come near them. Start from zeroes. */
#pragma once

#include "core/analysis/recogniser.h"
#include "core/search/dish.h"

enum { MAX_DEPARTURES = 32 };

typedef struct {
    Object ship;
    Envelope envelope; /* in place, at that generation */
    int64_t x, y, generation;
    int diagonal;
} Departure;

typedef struct {
    Departure items[MAX_DEPARTURES];
    int count;
    Cells cells;
} Departures;

/* Takes out those that the recogniser knows, and that are far enough ahead. */
bool departures_take(Departures *departures, Dish *dish, Recogniser *recogniser,
                     const DishCounts *counts, int64_t generation, int64_t stride, Task *task);

/* Puts all back if the dish's cells could reach one within a stride; or with NULL, in any case. */
bool departures_recall(Departures *departures, Dish *dish, const DishCounts *counts,
                       int64_t generation, int64_t stride, Error *error);

int64_t departures_population(const Departures *departures, int64_t generation);

/* Forgets them. */
void departures_clear(Departures *departures);
void departures_free(Departures *departures);
