/* The text of a @TABLE: its settings, variables and transitions. */
#include "table.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_VARIABLES = 1 << 13 };

static const Neighbourhood neighbourhoods[] = {{"Moore", 9, {4, 1, 2, 5, 8, 7, 6, 3, 0}},
                                               {"vonNeumann", 5, {4, 1, 5, 7, 3}},
                                               {"hexagonal", 7, {4, 1, 5, 8, 7, 3, 0}},
                                               {"oneDimensional", 3, {4, 3, 5}},
                                               {NULL, 0, {0}}};

/* A state, a variable or a list in braces. */
typedef struct {
    Word name; /* empty unless it is a variable */
    StateSet set;
    uint8_t values[256]; /* the same states, in the order given */
    int count;
} Term;

typedef struct {
    Table *table;
    Cursor *cursor;
    Word symmetry_name;
    Term *variables;
    int variable_count;
} Parse;

static int compare_words(Word a, Word b)
{
    int order = memcmp(a.start, b.start, a.length < b.length ? a.length : b.length);
    return order ? order : (a.length > b.length) - (a.length < b.length);
}

static void include(Term *term, int state)
{
    uint64_t bit = UINT64_C(1) << state % 64;
    if (!(term->set.words[state / 64] & bit))
        term->values[term->count++] = (uint8_t)state;
    term->set.words[state / 64] |= bit;
}

static bool include_state(const Parse *parse, Term *term, int state)
{
    if (state >= parse->table->states)
        return cursor_fail(parse->cursor, "there is no state %d", state);
    include(term, state);
    return true;
}

/* Adds a state or a variable's states to the term. */
static bool read_item(const Parse *parse, Term *term)
{
    Word word = cursor_take_word(parse->cursor);
    for (int i = parse->variable_count; word.length && i-- > 0;) {
        const Term *variable = &parse->variables[i];
        if (compare_words(word, variable->name) != 0)
            continue;
        for (int k = 0; k < variable->count; k++)
            include(term, variable->values[k]);
        term->name = word;
        return true;
    }
    Cursor digits = {.at = word.start};
    int state;
    if (cursor_take_number(&digits, &state) && digits.at == parse->cursor->at)
        return include_state(parse, term, state);
    return word.length ? cursor_fail(parse->cursor, "\"%.*s\" is neither a state nor a variable",
                                     (int)(word.length < 40 ? word.length : 40), word.start)
                       : cursor_fail(parse->cursor, "a state or a variable is missing");
}

static bool read_term(const Parse *parse, Term *term)
{
    *term = (Term){0};
    if (!cursor_take(parse->cursor, "{"))
        return read_item(parse, term);
    do {
        if (!read_item(parse, term))
            return false;
        cursor_take(parse->cursor, ",");
    } while (!cursor_take(parse->cursor, "}"));
    term->name = (Word){0};
    return true;
}

static bool read_variable(Parse *parse)
{
    Word name = cursor_take_word(parse->cursor);
    if (!name.length || !cursor_take(parse->cursor, "="))
        return cursor_fail(parse->cursor, "a variable is given as in: var a={0,1}");
    if (parse->variable_count == MAX_VARIABLES)
        return cursor_fail(parse->cursor, "there are more variables than the limit of %d",
                           MAX_VARIABLES);
    Term *variable = &parse->variables[parse->variable_count];
    if (!read_term(parse, variable))
        return false;
    variable->name = name;
    parse->variable_count++;
    return true;
}

/* "rotate4reflect" and the like, in so far as the ring of neighbours allows them. */
static bool read_symmetry(const Parse *parse, Symmetry *symmetry)
{
    Word name = parse->symmetry_name;
    int ring = parse->table->neighbourhood->count - 1;
    *symmetry = (Symmetry){1, word_is(name, "reflect_horizontal"), word_is(name, "permute")};
    if (word_is(name, "reflect") && ring == 2)
        symmetry->turns = 2;
    if (!name.length || word_is(name, "none") || symmetry->mirrors || symmetry->permutes ||
        symmetry->turns > 1)
        return true;
    Cursor rest = {.at = name.start};
    bool rotates = cursor_take(&rest, "rotate") && cursor_take_number(&rest, &symmetry->turns);
    symmetry->mirrors =
        rotates && rest.at < name.start + name.length && cursor_take(&rest, "reflect");
    return (rotates && rest.at == name.start + name.length && symmetry->turns &&
            ring % symmetry->turns == 0) ||
           cursor_fail(parse->cursor, "the %s neighborhood has no symmetry \"%.*s\"",
                       parse->table->neighbourhood->name,
                       (int)(name.length < 40 ? name.length : 40), name.start);
}

static bool is_same_variable(const Term *a, const Term *b)
{
    return a->name.length && b->name.length && compare_words(a->name, b->name) == 0;
}

/* A variable that occurs twice stands for the same state each time, so each of its states makes a
 * transition of its own. As in Golly, the last variable in the alphabet changes the slowest. */
static bool add_bindings(const Parse *parse, const Term *const terms[10], Symmetry symmetry)
{
    int count = parse->table->neighbourhood->count;
    const Term *bound = NULL;
    for (int i = 0; i < count; i++)
        for (int k = i + 1; k <= count; k++)
            if (is_same_variable(terms[i], terms[k]) &&
                (!bound || compare_words(terms[i]->name, bound->name) > 0))
                bound = terms[i];
    if (!bound) {
        const StateSet *inputs[9] = {0};
        for (int i = 0; i < count; i++)
            inputs[i] = &terms[i]->set;
        if (terms[count]->count != 1)
            return cursor_fail(parse->cursor,
                               "the new state is a variable that is not among the inputs");
        return table_add(parse->table, inputs, terms[count]->values[0], symmetry) ||
               cursor_fail(
                   parse->cursor,
                   "the table is too large once its variables and symmetries are spelt out");
    }
    for (int k = 0; k < bound->count; k++) {
        Term state = {0};
        const Term *with_state[10];
        include(&state, bound->values[k]);
        for (int i = 0; i < 10; i++)
            with_state[i] = is_same_variable(terms[i], bound) ? &state : terms[i];
        if (!add_bindings(parse, with_state, symmetry))
            return false;
    }
    return true;
}

/* Where each state is one digit, the commas may be left out. */
static bool read_transition(const Parse *parse)
{
    Cursor *cursor = parse->cursor;
    int count = parse->table->neighbourhood->count + 1;
    bool is_packed = strspn(cursor->at, "0123456789") == (size_t)count;
    Term terms[10] = {0};
    const Term *list[10];
    for (int i = 0; i < 10; i++)
        list[i] = &terms[i];
    int given = 0;
    for (; given < count && !cursor_at_end(cursor); given++) {
        if (!(is_packed ? include_state(parse, &terms[given], *cursor->at++ - '0')
                        : read_term(parse, &terms[given])))
            return false;
        cursor_take(cursor, ",");
    }
    if (given < count || !cursor_at_end(cursor))
        return cursor_fail(cursor, "a transition in the %s neighborhood has %d states",
                           parse->table->neighbourhood->name, count);
    Symmetry symmetry;
    return read_symmetry(parse, &symmetry) && add_bindings(parse, list, symmetry);
}

static bool read_setting(Parse *parse, Word key)
{
    Table *table = parse->table;
    Cursor *cursor = parse->cursor;
    if (word_is(key, "symmetries")) {
        parse->symmetry_name = cursor_take_word(cursor);
        return true;
    }
    if (table->count || parse->variable_count)
        return cursor_fail(cursor, "settings must come before the variables and transitions");
    if (word_is(key, "n_states"))
        return (cursor_take_number(cursor, &table->states) && table->states >= 2 &&
                table->states <= 256) ||
               cursor_fail(cursor, "n_states must be from 2 to 256");
    if (!word_is(key, "neighborhood") && !word_is(key, "neighbourhood"))
        return cursor_fail(cursor, "the settings are n_states, neighborhood and symmetries");
    Word name = cursor_take_word(cursor);
    for (table->neighbourhood = neighbourhoods; table->neighbourhood->name; table->neighbourhood++)
        if (word_is(name, table->neighbourhood->name))
            return true;
    return cursor_fail(cursor,
                       "the neighborhood must be Moore, vonNeumann, hexagonal or oneDimensional");
}

static bool check_settings(const Parse *parse)
{
    return (parse->table->states && parse->table->neighbourhood) ||
           cursor_fail(parse->cursor, "n_states: and neighborhood: must come first");
}

static bool read_line(Parse *parse)
{
    Cursor *cursor = parse->cursor;
    const char *start = cursor->at;
    Word first = cursor_take_word(cursor);
    if (cursor_take(cursor, ":"))
        return read_setting(parse, first);
    if (!check_settings(parse))
        return false;
    if (word_is(first, "var"))
        return read_variable(parse);
    cursor->at = start;
    return read_transition(parse);
}

bool table_read(Table *table, Cursor *cursor)
{
    Parse parse = {table, cursor, .variables = malloc(MAX_VARIABLES * sizeof(Term))};
    bool is_read = parse.variables || cursor_fail(cursor, "the system is out of memory");
    while (is_read && cursor_next_line(cursor))
        is_read = read_line(&parse);
    free(parse.variables);
    return is_read && check_settings(&parse);
}
