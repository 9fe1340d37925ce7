/* The words that come with a pattern: its name, author and comments. Start from zeroes. */
#pragma once

#include "core/base/error.h"

#include <stddef.h>

typedef enum { NOTE_NAME = 'N', NOTE_AUTHOR = 'O', NOTE_COMMENT = 'C' } NoteKind;

/* Each note is its kind, then one line of UTF-8, then a zero byte. */
typedef struct {
    char *bytes;
    size_t size, capacity;
} Notes;

/* Bytes that are not UTF-8 are taken to be Latin-1, and control characters become spaces. */
bool notes_add(Notes *notes, NoteKind kind, const char *text, Error *error);

bool notes_copy(Notes *copy, const Notes *notes, Error *error);
void notes_free(Notes *notes);
bool notes_equal(const Notes *a, const Notes *b);

/* The note after `previous`, or the first after NULL; NULL at the end. */
const char *notes_next(const Notes *notes, const char *previous);

/* The text of the first note of a kind, or "". */
const char *notes_find(const Notes *notes, NoteKind kind);

/* Whether it is anything but the first name or the first author. */
bool notes_is_comment(const Notes *notes, const char *note);
