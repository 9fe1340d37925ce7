/* Rule strings: when a cell is born and when it survives, as in B36/S23, B2-a/S12, 345/2/4 or MAP
 * and a table in base 64. Generations, History and Super use this too. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* In a set of cells, bit i is cell i of the 3x3 block. */
enum { CELL_SETS = 512, SELF = 1 << 4 };
enum { MOORE = 0757, HEXAGONAL = 0653, VON_NEUMANN = 0252 }; /* a digit for each row */

typedef struct {
    bool lives[CELL_SETS]; /* by the set of live cells: whether the middle one is then alive */
    int neighbourhood;     /* the set of cells that are neighbours */
    int states;            /* 0 if the string does not say */
    char name[128];        /* the standard spelling */
    char description[256];
} Conditions;

/* Whether the text is meant as a rule string, valid or not. */
bool conditions_recognise(const char *text);

/* NULL, or what is wrong with it. */
const char *conditions_parse(const char *text, Conditions *conditions);
