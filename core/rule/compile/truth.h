/* Everything that a rule's `next` can answer, as a table. */
#pragma once

#include <life/rule.h>

#include <stdbool.h>

enum { MAX_TABLED_STATES = 5, MAX_TALLIES = MAX_TABLED_STATES - 1, COUNT_RADIX = 9 };

/* What the table has for digits that cannot occur together. */
enum { ANY_ANSWER = 255 };

/* The answers are indexed by a number with mixed digits, the first of them the lowest. */
typedef struct {
    uint8_t *answers;
    int digits;
    int radix[9];

    /* Without tallies, the digits are the nine cells. With them, they are the middle cell and then,
     * for each tally, how many neighbours are in one of its states. */
    bool is_tallied;
    uint8_t tallies[MAX_TALLIES]; /* a bit for each state */
} Truth;

size_t truth_neighbourhoods(uint32_t states);

/* Moves on to the next neighbourhood in the order of the table. False after the last. */
bool truth_count_up(uint8_t cells[9], uint32_t states);

/* For up to MAX_TABLED_STATES states. The table has tallies if it does not matter to the rule which
 * neighbour is where. False if there is no memory; otherwise the caller frees the answers. */
bool truth_of(const LifeRule *rule, Truth *truth);
