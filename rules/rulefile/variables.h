/* The variables of a table, by name. */
#pragma once

#include "cursor.h"
#include "table.h"

enum { MAX_VARIABLES = 1 << 16 };

/* A state, a variable or a list in braces. */
typedef struct {
    Word name; /* empty unless it is a variable */
    StateSet set;
    uint8_t values[256]; /* the same states, in the order given */
    int count;
} Term;

void term_include(Term *term, int state);

/* Negative, zero or positive, as with strcmp. Case matters. */
int term_compare_names(const Term *a, const Term *b);

/* Start from zeroes. */
typedef struct {
    Term terms[MAX_VARIABLES];
    int count;
    int slots[2 * MAX_VARIABLES]; /* a hash table of positions in `terms`, counted from 1 */
} Variables;

const Term *variables_find(const Variables *variables, Word name);

/* Adds a variable, or replaces the one of that name. False if there are too many. */
bool variables_set(Variables *variables, const Term *variable);
