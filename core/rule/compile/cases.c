/* The first guess is that no neighbour matters. Each time two neighbourhoods that the guess takes
 * for one case get different answers, it is refined, and the scan starts again. */
#include "core/rule/compile/cases.h"

#include "core/base/basics.h"

#include <stdlib.h>

enum { SELF = 4, MAX_CASES = 1 << 16 };

typedef struct {
    const Law *law;
    Cases *cases;
    uint8_t alphabet[MAX_TABLED_STATES]; /* the states in which a neighbour is tried */
    int letters;
    bool is_hopeless;

    /* A case's number is the middle cell's state, plus a term for each neighbour. */
    uint32_t terms[9][MAX_TABLED_STATES];
    uint32_t *places; /* by number: the case's place in the list, counted from 1 */
} Scan;

static uint8_t ask(Scan *scan, const uint8_t cells[9])
{
    const LifeRule *rule = scan->law->definition;
    uint8_t state;
    if (rule->next) {
        state = rule->next(cells, rule->data);
    } else {
        Answer answer = law_answer(scan->law, (Query){cells + SELF, .stride = 3});
        scan->is_hopeless |= answer.has_looked && scan->letters < scan->cases->states;
        state = answer.states[0];
    }
    return state < rule->states ? state : 0;
}

/* To a rule that goes by its sum, the states that count for as much as 0 are all alike. */
static bool choose_alphabet(Scan *scan, bool trusts_values)
{
    const int32_t *values = scan->law->weights.values;
    scan->letters = 0;
    for (int state = 0; state < scan->cases->states; state++) {
        if (state && trusts_values && values[state] == values[0])
            continue;
        if (scan->letters == MAX_TABLED_STATES)
            return false;
        scan->alphabet[scan->letters++] = (uint8_t)state;
    }
    return true;
}

static int sight_of(const Cases *cases, uint8_t state)
{
    int sight = cases->sight_count - 1;
    while (sight >= 0 && cases->sights[sight] != state)
        sight--;
    return sight;
}

/* Fills in the terms, and returns how many numbers there are. */
static size_t number_cases(Scan *scan)
{
    const Cases *cases = scan->cases;
    size_t by_sight[MAX_SIGHTS + 1] = {(size_t)cases->states}, by_cell = by_sight[0];
    for (int sight = 0; sight < cases->sight_count; sight++)
        by_sight[sight + 1] = 9 * by_sight[sight];
    memset(scan->terms, 0, sizeof scan->terms);
    for (int cell = 0; cell < 9; cell++) {
        if (!(cases->neighbours >> cell & 1))
            continue;
        for (int letter = 0; letter < scan->letters; letter++) {
            int sight = sight_of(cases, scan->alphabet[letter]);
            if (sight >= 0)
                scan->terms[cell][letter] =
                    (uint32_t)(cases->is_tallied ? by_sight[sight] : by_cell * (size_t)(sight + 1));
        }
        by_cell *= (size_t)cases->sight_count + 1;
    }
    return cases->is_tallied ? by_sight[cases->sight_count] : by_cell;
}

/* Empties the neighbours that should not matter, one by one. True if one turns out to. */
static bool find_what_matters(Scan *scan, Case it)
{
    Cases *cases = scan->cases;
    for (int cell = 0; cell < 9; cell++) {
        uint8_t state = it.cells[cell];
        bool is_sight = sight_of(cases, state) >= 0;
        if (cell == SELF || !state || (is_sight && cases->neighbours >> cell & 1))
            continue;
        it.cells[cell] = 0;
        if (ask(scan, it.cells) == it.answer)
            continue;
        cases->neighbours |= 1U << cell;
        if (!is_sight)
            cases->sights[cases->sight_count++] = state;
        return true;
    }
    return false;
}

/* False if the guess has had to be refined. */
static inline bool try_case(Scan *scan, const Case *it, uint32_t number)
{
    Cases *cases = scan->cases;
    if (!scan->places[number]) {
        cases->list[cases->count++] = *it;
        scan->places[number] = (uint32_t)cases->count;
    }
    const Case *known = &cases->list[scan->places[number] - 1];
    if (known->answer == it->answer)
        return true;
    if (!find_what_matters(scan, *it) && !find_what_matters(scan, *known)) {
        scan->is_hopeless |= !cases->is_tallied; /* the rule is not pure */
        cases->is_tallied = false;
    }
    return false;
}

/* Tries every state of the cells from `cell` down to 0, and last of all of the middle one. */
static bool try_all(Scan *scan, Case *it, int cell, uint32_t number)
{
    if (cell == SELF)
        return try_all(scan, it, cell - 1, number);
    for (int letter = 0; cell >= 0 && letter < scan->letters; letter++) {
        it->cells[cell] = scan->alphabet[letter];
        if (!try_all(scan, it, cell - 1, number + scan->terms[cell][letter]))
            return false;
    }
    for (int state = 0; cell < 0 && state < scan->cases->states; state++) {
        it->cells[SELF] = (uint8_t)state;
        it->answer = ask(scan, it->cells);
        if (!try_case(scan, it, number + (uint32_t)state))
            return false;
    }
    return !scan->is_hopeless;
}

static bool find_with(Cases *cases, const Law *law, bool trusts_values)
{
    *cases = (Cases){(int)law->definition->states, .is_tallied = true};
    Scan scan = {law, cases, .is_hopeless = false};
    bool is_found = false;
    scan.is_hopeless = !choose_alphabet(&scan, trusts_values);
    for (size_t numbers;
         !is_found && !scan.is_hopeless && (numbers = number_cases(&scan)) <= MAX_CASES;) {
        free(cases->list);
        cases->list = malloc(numbers * sizeof *cases->list);
        cases->count = 0;
        scan.places = calloc(numbers, sizeof *scan.places);
        scan.is_hopeless = !cases->list || !scan.places;
        is_found = !scan.is_hopeless && try_all(&scan, &(Case){0}, 8, 0);
        free(scan.places);
    }
    if (!is_found)
        free(cases->list);
    return is_found;
}

bool cases_find(Cases *cases, const Law *law)
{
    return (law->has_weights && find_with(cases, law, true)) || find_with(cases, law, false);
}
