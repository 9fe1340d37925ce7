#include "core/rule/compile/truth.h"

#include <stdlib.h>
#include <string.h>

static size_t power(size_t base, int exponent)
{
    return exponent ? base * power(base, exponent - 1) : 1;
}

size_t truth_neighbourhoods(uint32_t states)
{
    return power(states, 9);
}

bool truth_count_up(uint8_t cells[9], uint32_t states)
{
    for (int i = 0; i < 9; i++) {
        if (cells[i] + 1U < states)
            return ++cells[i];
        cells[i] = 0;
    }
    return false;
}

static bool tabulate(const LifeRule *rule, Truth *truth)
{
    *truth = (Truth){malloc(truth_neighbourhoods(rule->states)), .digits = 9};
    for (int i = 0; i < 9; i++)
        truth->radix[i] = (int)rule->states;
    if (!truth->answers)
        return false;
    uint8_t cells[9] = {0}, *out = truth->answers;
    do {
        uint8_t answer = rule->next(cells, rule->data);
        *out++ = answer < rule->states ? answer : 0;
    } while (truth_count_up(cells, rule->states));
    return true;
}

/* Fills in the answers of a table with tallies from the full one. False if two disagree. */
static bool project(const Truth *full, Truth *tallied)
{
    int states = full->radix[0];
    size_t weights[MAX_TABLED_STATES] = {0};
    for (int state = 0; state < states; state++)
        for (int t = 0; t + 1 < tallied->digits; t++)
            if (tallied->tallies[t] >> state & 1)
                weights[state] = (size_t)states * power(COUNT_RADIX, t);
    memset(tallied->answers, ANY_ANSWER, (size_t)states * power(COUNT_RADIX, tallied->digits - 1));

    uint8_t cells[9] = {0};
    const uint8_t *answer = full->answers;
    do {
        size_t index = cells[4] - weights[cells[4]];
        for (int i = 0; i < 9; i++)
            index += weights[cells[i]];
        if (tallied->answers[index] != ANY_ANSWER && tallied->answers[index] != *answer)
            return false;
        tallied->answers[index] = *answer++;
    } while (truth_count_up(cells, (uint32_t)states));
    return true;
}

/* Whether the north-west neighbour can be either state, for all the difference that it makes. */
static bool are_alike(const Truth *full, int a, int b)
{
    size_t states = (size_t)full->radix[0], size = power(states, 9);
    for (const uint8_t *row = full->answers; row < full->answers + size; row += states)
        if (row[a] != row[b])
            return false;
    return true;
}

/* States that are alike share a tally, and those that are like state 0 need none. */
static void choose_tallies(const Truth *full, Truth *tallied)
{
    for (int state = 1; state < full->radix[0]; state++) {
        if (are_alike(full, state, 0))
            continue;
        int t = 0;
        while (tallied->tallies[t] && !are_alike(full, state, __builtin_ctz(tallied->tallies[t])))
            t++;
        if (!tallied->tallies[t])
            tallied->radix[tallied->digits++] = COUNT_RADIX;
        tallied->tallies[t] |= (uint8_t)(1 << state);
    }
}

bool truth_of(const LifeRule *rule, Truth *truth)
{
    if (!tabulate(rule, truth))
        return false;
    Truth tallied = {malloc(rule->states * power(COUNT_RADIX, MAX_TALLIES)), 1,
                     .radix = {(int)rule->states}, .is_tallied = true};
    choose_tallies(truth, &tallied);
    if (tallied.answers && project(truth, &tallied)) {
        free(truth->answers);
        *truth = tallied;
    } else {
        free(tallied.answers);
    }
    return true;
}
