#include "variables.h"

#include <string.h>

void term_include(Term *term, int state)
{
    uint64_t bit = UINT64_C(1) << state % 64;
    if (!(term->set.words[state / 64] & bit))
        term->values[term->count++] = (uint8_t)state;
    term->set.words[state / 64] |= bit;
}

static int compare_words(Word a, Word b)
{
    int order = memcmp(a.start, b.start, a.length < b.length ? a.length : b.length);
    return order ? order : (a.length > b.length) - (a.length < b.length);
}

int term_compare_names(const Term *a, const Term *b)
{
    return compare_words(a->name, b->name);
}

/* The slot that holds the name, or the empty one where it belongs. */
static uint32_t find_slot(const Variables *variables, Word name)
{
    uint32_t hash = 0;
    for (size_t i = 0; i < name.length; i++)
        hash = (hash + (unsigned char)name.start[i]) * 2654435761U;
    for (hash >>= 15;; hash++) {
        uint32_t slot = hash % (2 * MAX_VARIABLES);
        int position = variables->slots[slot];
        if (!position || compare_words(variables->terms[position - 1].name, name) == 0)
            return slot;
    }
}

const Term *variables_find(const Variables *variables, Word name)
{
    int position = variables->slots[find_slot(variables, name)];
    return position ? &variables->terms[position - 1] : NULL;
}

bool variables_set(Variables *variables, const Term *variable)
{
    int *position = &variables->slots[find_slot(variables, variable->name)];
    if (!*position && variables->count == MAX_VARIABLES)
        return false;
    if (!*position)
        *position = ++variables->count;
    variables->terms[*position - 1] = *variable;
    return true;
}
