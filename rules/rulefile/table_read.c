#include "table_read.h"

#include "settings.h"
#include "variables.h"

#include <stdlib.h>
#include <string.h>

#define WORD_ENDS ",={}"
#define DIGITS "0123456789"

typedef struct {
    Table *table;
    Cursor *cursor;
    Variables *variables;
} Parse;

static bool include_state(const Parse *parse, Term *term, int state)
{
    if (state >= parse->table->states)
        return cursor_fail(parse->cursor, "there is no state %d", state);
    term_include(term, state);
    return true;
}

static Word without_brackets(Word word)
{
    while (word.length && strchr("[(+", word.start[0]))
        word.start++, word.length--;
    while (word.length && strchr("]);", word.start[word.length - 1]))
        word.length--;
    return word;
}

/* A name may have brackets in it, so the word is first tried whole. */
static const Term *find_variable(const Parse *parse, Word word)
{
    const Term *variable = variables_find(parse->variables, word);
    return variable ? variable : variables_find(parse->variables, without_brackets(word));
}

static bool names_states(const Parse *parse, Word word)
{
    return find_variable(parse, word) || strspn(without_brackets(word).start, DIGITS);
}

/* Adds a variable's states to the term, or the state that the word starts with. */
static bool include_word(const Parse *parse, Term *term, Word word)
{
    const Term *variable = find_variable(parse, word);
    for (int i = 0; variable && i < variable->count; i++)
        term_include(term, variable->values[i]);
    if (variable)
        return true;
    if (!word.length)
        return cursor_fail(parse->cursor, "a state or a variable is missing");
    Cursor rest = {.at = without_brackets(word).start};
    int state;
    if (!names_states(parse, word) || !cursor_take_number(&rest, &state))
        return cursor_fail(parse->cursor, "\"%.*s\" is neither a state nor a variable",
                           WORD_QUOTED(word));
    size_t gap = rest.at[0] == '-' ? 1 : strncmp(rest.at, "..", 2) == 0 ? 2 : 0;
    if (gap && strspn(rest.at + gap, DIGITS))
        return cursor_fail(parse->cursor, "a table has no ranges such as \"%.*s\"; list the states",
                           WORD_QUOTED(word));
    return include_state(parse, term, state);
}

/* Braces and commas only part the states. Other words after a closing brace are a remark. */
static bool read_variable(const Parse *parse)
{
    Cursor *cursor = parse->cursor;
    Term variable = {.name = cursor_take_word(cursor, WORD_ENDS)};
    bool is_closed = false;
    while (variable.name.length && !cursor_at_end(cursor)) {
        Word word = cursor_take_word(cursor, WORD_ENDS);
        if (!word.length)
            is_closed |= *cursor->at++ == '}';
        else if (is_closed && !names_states(parse, word))
            break;
        else if ((without_brackets(word).length || find_variable(parse, word)) &&
                 !include_word(parse, &variable, word))
            return false;
    }
    if (!variable.count)
        return cursor_fail(cursor, "a variable is given as in: var a={0,1}");
    return variables_set(parse->variables, &variable) ||
           cursor_fail(cursor, "there are more variables than the limit of %d", MAX_VARIABLES);
}

/* One cell of a transition. `room` holds the term, unless it is a variable. */
static const Term *read_term(const Parse *parse, Term *room)
{
    Cursor *cursor = parse->cursor;
    bool is_list = cursor_take(cursor, "{");
    do {
        Word word = cursor_take_word(cursor, WORD_ENDS);
        const Term *variable = find_variable(parse, word);
        if (variable && !is_list)
            return variable;
        if (!include_word(parse, room, word))
            return NULL;
        cursor_skip(cursor, ",");
    } while (is_list && !cursor_take(cursor, "}"));
    return room;
}

static bool is_same_variable(const Term *a, const Term *b)
{
    return a == b && a->name.length;
}

/* A variable that occurs twice stands for the same state each time. Golly goes through the states
 * of the last such variable in the alphabet the slowest, which decides what matches first. */
static const Term *slowest_bound_variable(const Term *const terms[10], int inputs)
{
    const Term *bound = NULL;
    for (int i = 0; i < inputs; i++)
        for (int k = i + 1; k <= inputs; k++)
            if (is_same_variable(terms[i], terms[k]) &&
                (!bound || term_compare_names(terms[i], bound) > 0))
                bound = terms[i];
    return bound;
}

static bool add_transition(const Parse *parse, const Term *const terms[10])
{
    int count = parse->table->neighbourhood->count;
    const StateSet *inputs[9] = {0};
    for (int i = 0; i < count; i++)
        inputs[i] = &terms[i]->set;
    if (terms[count]->count != 1)
        return cursor_fail(parse->cursor,
                           "the new state is a variable that is not among the inputs");
    return table_add(parse->table, inputs, terms[count]->values[0]) ||
           cursor_fail(parse->cursor,
                       "the table is too large once its variables and symmetries are spelt out");
}

/* Each state of a bound variable makes a transition of its own. */
static bool add_bindings(const Parse *parse, const Term *const terms[10])
{
    const Term *bound = slowest_bound_variable(terms, parse->table->neighbourhood->count);
    if (!bound)
        return add_transition(parse, terms);
    for (int k = 0; k < bound->count; k++) {
        Term state = {0};
        const Term *with_state[10];
        term_include(&state, bound->values[k]);
        for (int i = 0; i < 10; i++)
            with_state[i] = terms[i] == bound ? &state : terms[i];
        if (!add_bindings(parse, with_state))
            return false;
    }
    return true;
}

/* Where each state is one digit, the commas may be left out. What follows the new state is a
 * remark. */
static bool read_transition(const Parse *parse)
{
    Cursor *cursor = parse->cursor, ahead = {.at = cursor->at};
    int count = parse->table->neighbourhood->count + 1;
    bool is_packed = strspn(cursor->at, DIGITS) >= (size_t)count &&
                     !find_variable(parse, cursor_take_word(&ahead, WORD_ENDS));
    Term room[10] = {0};
    const Term *terms[10];
    for (int i = 0; i < 10; i++)
        terms[i] = &room[i];
    for (int i = 0; i < count; i++) {
        cursor_skip(cursor, ",");
        if (cursor_at_end(cursor))
            return cursor_fail(cursor, "a transition in the %s neighborhood has %d states",
                               parse->table->neighbourhood->name, count);
        if (is_packed ? !include_state(parse, &room[i], *cursor->at++ - '0')
                      : !(terms[i] = read_term(parse, &room[i])))
            return false;
    }
    return add_bindings(parse, terms);
}

static bool read_line(const Parse *parse)
{
    if (settings_has_line(parse->cursor))
        return true;
    const char *start = parse->cursor->at;
    Word first = cursor_take_word(parse->cursor, WORD_ENDS);
    if (word_is(first, "var") && *parse->cursor->at != ',')
        return read_variable(parse);
    parse->cursor->at = start;
    if (memchr(first.start, ':', first.length) && !names_states(parse, first))
        return cursor_fail(parse->cursor, "the settings are n_states, neighborhood and symmetries");
    return read_transition(parse);
}

bool table_read(Table *table, Cursor *cursor)
{
    if (!settings_read(table, cursor))
        return false;
    Parse parse = {table, cursor, calloc(1, sizeof(Variables))};
    bool is_read = parse.variables || cursor_fail(cursor, "the system is out of memory");
    while (is_read && cursor_next_line(cursor))
        is_read = read_line(&parse);
    free(parse.variables);
    return is_read && (table_finish(table) || cursor_fail(cursor, "the system is out of memory"));
}
