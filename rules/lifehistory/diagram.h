/* Births and survivals as a decision diagram, which can be followed for many cells at once. */
#pragma once

#include "conditions.h"

/* A value is 0, 1, or the outcome of a choice. No table of nine cells takes more choices. */
enum { FIRST_CHOICE = 2, MAX_CHOICES = 141 };

/* Looks at one of the nine cells, and picks one of two earlier values. */
typedef struct {
    uint8_t cell, if_dead, if_live;
} Choice;

typedef struct {
    Choice choices[MAX_CHOICES];
    int count;
    uint8_t answer; /* the value that says whether the middle cell lives */
} Diagram;

void diagram_make(Diagram *diagram, const bool lives[CELL_SETS]);
