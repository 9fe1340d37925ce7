/* The words that come with a pattern: its name, author and comments. Start from zeroes. */
#pragma once

#include "core/world/budget.h"

#include <stddef.h>

typedef enum { NOTE_NAME = 'N', NOTE_AUTHOR = 'O', NOTE_COMMENT = 'C' } NoteKind;

enum { MAX_NOTES_MB = 16 };

/* Each note is its kind, then one line of UTF-8, then a zero byte. Copies share their bytes until
 * one of them is added to, and may be used and freed on different threads. */
typedef struct {
    char *bytes;
    size_t size;
} Notes;

/* Control characters become spaces. */
bool notes_add(Notes *notes, NoteKind kind, const char *text, Error *error);

/* Counts long notes against a budget, once, until their last copy is freed. The budget must last
 * that long. Due before they are shared with another thread. */
bool notes_charge(Notes *notes, Budget *budget, Error *error);

/* A copy, which takes no memory. */
Notes notes_retain(const Notes *notes);
void notes_free(Notes *notes);
bool notes_equal(const Notes *a, const Notes *b);

/* The note after `previous`, or the first after NULL; NULL at the end. */
const char *notes_next(const Notes *notes, const char *previous);

/* The text of the first note of a kind, or "". */
const char *notes_find(const Notes *notes, NoteKind kind);

/* Whether it is anything but the first name or the first author. */
bool notes_is_comment(const Notes *notes, const char *note);
