#include "core/pattern/notes.h"

#include "core/base/array.h"
#include "core/base/utf8.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_NOTES_MB = 16 };

bool notes_add(Notes *notes, NoteKind kind, const char *text, Error *error)
{
    if (notes->size > MAX_NOTES_MB << 20)
        return fail(error, "the comments are longer than the limit of %d MB", MAX_NOTES_MB);
    if (!ARRAY_RESERVE(notes->bytes, notes->capacity, notes->size + 2 * strlen(text) + 4))
        return fail_memory(error);
    char *out = notes->bytes + notes->size;
    *out++ = (char)kind;
    while (*text) {
        unsigned char byte = (unsigned char)*text;
        int length = utf8_length(text);
        if (length > 1)
            out = (char *)memcpy(out, text, (size_t)length) + length;
        else
            out += utf8_encode(byte < ' ' && byte != '\t' ? ' ' : byte, out);
        text += length ? length : 1;
    }
    *out++ = '\0';
    notes->size = (size_t)(out - notes->bytes);
    return true;
}

bool notes_copy(Notes *copy, const Notes *notes, Error *error)
{
    *copy = (Notes){0};
    if (!notes->size)
        return true;
    if (!ARRAY_RESERVE(copy->bytes, copy->capacity, notes->size))
        return fail_memory(error);
    memcpy(copy->bytes, notes->bytes, notes->size);
    copy->size = notes->size;
    return true;
}

void notes_free(Notes *notes)
{
    free(notes->bytes);
    *notes = (Notes){0};
}

const char *notes_next(const Notes *notes, const char *previous)
{
    size_t offset = previous ? (size_t)(previous - notes->bytes) + strlen(previous) + 1 : 0;
    return offset < notes->size ? notes->bytes + offset : NULL;
}

const char *notes_find(const Notes *notes, NoteKind kind)
{
    for (const char *note = NULL; (note = notes_next(notes, note));)
        if (note[0] == (char)kind)
            return note + 1;
    return "";
}

bool notes_is_comment(const Notes *notes, const char *note)
{
    return note[0] == NOTE_COMMENT || notes_find(notes, (NoteKind)note[0]) != note + 1;
}

bool notes_equal(const Notes *a, const Notes *b)
{
    return a->size == b->size && (!a->size || memcmp(a->bytes, b->bytes, a->size) == 0);
}
