#include "cursor.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool cursor_skip_line(Cursor *cursor)
{
    const char *end = cursor->at + strcspn(cursor->at, "\r\n");
    cursor->at = end + (end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != '\0');
    cursor->line += *cursor->at != '\0';
    return *cursor->at;
}

static void skip_space(Cursor *cursor)
{
    cursor->at += strspn(cursor->at, " \t");
}

bool cursor_at_end(Cursor *cursor)
{
    skip_space(cursor);
    return strchr("#\r\n", *cursor->at);
}

bool cursor_next_line(Cursor *cursor)
{
    while (cursor_skip_line(cursor))
        if (!cursor_at_end(cursor))
            return *cursor->at != '@';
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

Word cursor_take_word(Cursor *cursor)
{
    skip_space(cursor);
    Word word = {cursor->at, strcspn(cursor->at, " \t\r\n#,={}:")};
    cursor->at += word.length;
    return word;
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
