/* A Larger than Life rule, whichever way it was spelt. */
#pragma once

#include "neighbourhood.h"

enum { MAX_NAME = 255, MAX_SPANS = 128 };

typedef struct {
    int least, most;
} Span;

/* Numbers of neighbours, in order. No two spans touch. */
typedef struct {
    Span spans[MAX_SPANS];
    int count;
} Counts;

typedef struct {
    Neighbourhood neighbourhood;
    int states;
    uint8_t values[256]; /* what each state counts for */
    bool has_values;     /* other than 1 for state 1, and 0 for the rest */
    int highest_count;
    Counts survivals, births; /* without the middle cell, unless it has a weight of its own */
} Law;

/* Whether the text is meant as such a rule, valid or not. */
bool law_recognise(const char *text);

typedef struct {
    char text[512];
} Words;

/* False if it is invalid, and then `problem` says why. */
bool law_parse(const char *text, Law *law, Words *problem);

/* The standard spelling. It may be longer than MAX_NAME, and then cut short. */
Words law_spell(const Law *law);

/* A sentence for the player. */
Words law_describe(const Law *law);
