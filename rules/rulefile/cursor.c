#include "cursor.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { DOS_END_MARK = 0x1A };

bool cursor_skip_line(Cursor *cursor)
{
    const char *end = cursor->at + strcspn(cursor->at, "\r\n");
    cursor->at = end + (end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != '\0');
    cursor->line += *cursor->at != '\0';
    return *cursor->at;
}

/* A table that was copied from a web page has no-break spaces. */
static size_t space_at(const char *text)
{
    return *text == ' ' || *text == '\t' ? 1 : text[0] == '\xC2' && text[1] == '\xA0' ? 2 : 0;
}

static void skip_space(Cursor *cursor)
{
    while (space_at(cursor->at))
        cursor->at += space_at(cursor->at);
}

void cursor_skip(Cursor *cursor, const char *marks)
{
    while (!cursor_at_end(cursor) && strchr(marks, *cursor->at))
        cursor->at++;
}

static bool ends_line(char c)
{
    return c == '\0' || c == '#' || c == '\r' || c == '\n' || c == DOS_END_MARK;
}

bool cursor_at_end(Cursor *cursor)
{
    skip_space(cursor);
    return ends_line(*cursor->at);
}

bool cursor_next_line(Cursor *cursor)
{
    while (cursor->has_no_heading || cursor_skip_line(cursor)) {
        cursor->has_no_heading = false;
        if (!cursor_at_end(cursor))
            return *cursor->at != '@';
    }
    return false;
}

static bool starts_with(const char *text, const char *prefix)
{
    while (*prefix && tolower((unsigned char)*text) == tolower((unsigned char)*prefix))
        text++, prefix++;
    return !*prefix;
}

bool cursor_take(Cursor *cursor, const char *text)
{
    skip_space(cursor);
    bool is_there = starts_with(cursor->at, text);
    cursor->at += is_there ? strlen(text) : 0;
    return is_there;
}

bool cursor_take_number(Cursor *cursor, int *number)
{
    skip_space(cursor);
    size_t digits = strspn(cursor->at, "0123456789");
    if (!digits || digits > 9)
        return false;
    for (*number = 0; digits--; cursor->at++)
        *number = 10 * *number + *cursor->at - '0';
    return true;
}

Word cursor_take_word(Cursor *cursor, const char *marks)
{
    skip_space(cursor);
    const char *start = cursor->at;
    while (!ends_line(*cursor->at) && !space_at(cursor->at) && !strchr(marks, *cursor->at))
        cursor->at++;
    return (Word){start, (size_t)(cursor->at - start)};
}

bool word_is(Word word, const char *text)
{
    return word.length == strlen(text) && starts_with(word.start, text);
}

void cursor_note(Cursor *cursor, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cursor->problem, sizeof cursor->problem, format, arguments);
    va_end(arguments);
}
