/* Reading a rule file a line and a word at a time. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *at;
    int line;
    bool has_no_heading; /* the section starts on this line, as in a .table file */
    char problem[200];
} Cursor;

typedef struct {
    const char *start;
    size_t length;
} Word;

/* Moves to the start of the next line. False at the end of the text. */
bool cursor_skip_line(Cursor *cursor);

/* Moves to the next line of the section that holds more than a comment. */
bool cursor_next_line(Cursor *cursor);

/* Whether the line has nothing left but a comment. */
bool cursor_at_end(Cursor *cursor);

/* These skip spaces, and move on only if they find what they look for. Case does not matter. */
bool cursor_take(Cursor *cursor, const char *text);
bool cursor_take_number(Cursor *cursor, int *number);

/* Skips spaces and any of these marks. */
void cursor_skip(Cursor *cursor, const char *marks);

/* Up to a space, a comment or one of `marks`. It may be empty. */
Word cursor_take_word(Cursor *cursor, const char *marks);
bool word_is(Word word, const char *text);

/* The arguments for "%.*s" that quote the start of a word in a message. */
#define WORD_QUOTED(word) (int)((word).length < 40 ? (word).length : 40), (word).start

/* Notes the problem, as printf would write it, and is false. */
#define cursor_fail(cursor, ...) (cursor_note(cursor, __VA_ARGS__), false)
void cursor_note(Cursor *cursor, const char *format, ...) __attribute__((format(printf, 2, 3)));
