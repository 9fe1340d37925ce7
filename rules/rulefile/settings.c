#include "settings.h"

static const Neighbourhood neighbourhoods[] = {{"Moore", 9, {4, 1, 2, 5, 8, 7, 6, 3, 0}},
                                               {"vonNeumann", 5, {4, 1, 5, 7, 3}},
                                               {"hexagonal", 7, {4, 1, 5, 8, 7, 3, 0}},
                                               {"oneDimensional", 3, {4, 3, 5}},
                                               {NULL, 0, {0}}};

typedef enum { NO_KEY, STATES, NEIGHBOURHOOD, SYMMETRIES } Key;

/* Moves on to the value, if the line has a key. */
static Key take_key(Cursor *cursor)
{
    Word key = cursor_take_word(cursor, ":=,");
    if (!cursor_take(cursor, ":") && !cursor_take(cursor, "="))
        return NO_KEY;
    if (word_is(key, "neighborhood") || word_is(key, "neighbourhood"))
        return NEIGHBOURHOOD;
    return word_is(key, "n_states") ? STATES : word_is(key, "symmetries") ? SYMMETRIES : NO_KEY;
}

bool settings_has_line(const Cursor *cursor)
{
    Cursor ahead = {.at = cursor->at};
    return take_key(&ahead) != NO_KEY;
}

static bool read_states(Table *table, Cursor *cursor)
{
    return (cursor_take_number(cursor, &table->states) && table->states >= 2 &&
            table->states <= 256) ||
           cursor_fail(cursor, "n_states must be from 2 to 256");
}

static bool read_neighbourhood(Table *table, Cursor *cursor, bool is_in_use)
{
    Word name = cursor_take_word(cursor, ",;");
    if (word_is(name, "von") && cursor_take(cursor, "Neumann"))
        name = (Word){"vonNeumann", sizeof "vonNeumann" - 1};
    const Neighbourhood *found = neighbourhoods;
    while (found->name && !word_is(name, found->name))
        found++;
    if (!found->name)
        return cursor_fail(
            cursor, "the neighborhood must be Moore, vonNeumann, hexagonal or oneDimensional");
    if (is_in_use && table->neighbourhood && table->neighbourhood != found)
        return cursor_fail(cursor, "the lines above are for the %s neighborhood",
                           table->neighbourhood->name);
    table->neighbourhood = found;
    return true;
}

/* "rotate4reflect" and the like, in so far as the ring of neighbours allows them. */
static bool read_symmetry(Table *table, Cursor *cursor)
{
    Symmetry *symmetry = &table->symmetry;
    int ring = table->neighbourhood->count - 1;
    Cursor rest = {.at = cursor->at};
    Word name = cursor_take_word(cursor, ",;");
    *symmetry = (Symmetry){1, word_is(name, "reflect_horizontal"), word_is(name, "permute")};
    if (ring == 2 && (symmetry->mirrors || word_is(name, "reflect")))
        symmetry->permutes = true;
    if (!name.length || word_is(name, "none") || symmetry->mirrors || symmetry->permutes)
        return true;
    bool rotates = cursor_take(&rest, "rotate") && cursor_take_number(&rest, &symmetry->turns) &&
                   symmetry->turns && ring % symmetry->turns == 0;
    cursor_skip(&rest, ",_");
    symmetry->mirrors = cursor_take(&rest, "reflect");
    return (rotates && rest.at >= cursor->at) ||
           cursor_fail(cursor, "the %s neighborhood has no symmetry \"%.*s\"",
                       table->neighbourhood->name, WORD_QUOTED(name));
}

/* `symmetries` is left at the value of the last such line. */
static bool read_lines(Table *table, Cursor *cursor, Cursor *symmetries)
{
    int first_other_line = 0;
    while (cursor_next_line(cursor)) {
        Key key = take_key(cursor);
        if (key == NO_KEY && !first_other_line)
            first_other_line = cursor->line;
        if (key == SYMMETRIES)
            *symmetries = *cursor;
        if ((key == STATES && !read_states(table, cursor)) ||
            (key == NEIGHBOURHOOD && !read_neighbourhood(table, cursor, first_other_line)))
            return false;
    }
    if (table->states && table->neighbourhood)
        return true;
    cursor->line = first_other_line ? first_other_line : cursor->line;
    return cursor_fail(cursor, "the table has no line such as %s",
                       table->states ? "neighborhood:Moore" : "n_states:2");
}

bool settings_read(Table *table, Cursor *cursor)
{
    Cursor start = *cursor, symmetries = {.at = "none"};
    if (!read_lines(table, cursor, &symmetries))
        return false;
    *cursor = symmetries;
    if (!read_symmetry(table, cursor))
        return false;
    *cursor = start;
    return true;
}
