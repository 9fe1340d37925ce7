/* A @TABLE section: a list of transitions, of which the first that matches applies. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t words[4];
} StateSet;

typedef struct {
    const char *name;
    int count;
    int cells[9]; /* in the 3x3 block: the middle, then its neighbours clockwise */
} Neighbourhood;

typedef struct {
    int turns;
    bool mirrors, permutes;
} Symmetry;

/* Start from zeroes. Transitions are kept 64 to a chunk, in which each state of each input has a
 * word that says which of them it matches. */
typedef struct {
    int states;
    const Neighbourhood *neighbourhood;
    Symmetry symmetry;
    uint64_t *chunks;
    uint8_t *outputs;
    size_t count, capacity;
    uint8_t *answers; /* optional: the next state for every neighbourhood */
    int strides[9];   /* how far a state of each cell of the 3x3 block moves along `answers` */
} Table;

/* Adds a transition in all its symmetric forms. False if the table grows too large. */
bool table_add(Table *table, const StateSet *const inputs[9], uint8_t output);

/* After the last transition. False if there is no memory. */
bool table_finish(Table *table);

uint8_t table_next(const uint8_t cells[9], const void *data); /* `data` is the Table */
void table_free(Table *table);
