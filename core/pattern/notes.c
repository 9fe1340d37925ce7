#include "core/pattern/notes.h"

#include "core/base/printable.h"
#include "core/base/utf8.h"
#include <stdlib.h>
#include <string.h>

/* Shorter notes cost less than a board's other small parts, which are not counted either. */
enum { LEAST_CHARGED = 16 << 10 };

/* What Notes.bytes points into. */
typedef struct {
    atomic_int references;
    Budget *budget; /* NULL unless the capacity is counted against one */
    size_t capacity;
    char bytes[];
} Store;

static Store *store_of(const Notes *notes)
{
    return notes->bytes ? (Store *)(void *)(notes->bytes - offsetof(Store, bytes)) : NULL;
}

/* Moves the notes to a store of their own. */
static bool move_out(Notes *notes, size_t capacity, Error *error)
{
    Store *store = malloc(sizeof *store + capacity);
    if (!store)
        return fail_memory(error);
    atomic_init(&store->references, 1);
    store->budget = NULL;
    store->capacity = capacity;
    Notes moved = {store->bytes, notes->size};
    if (notes->size)
        memcpy(moved.bytes, notes->bytes, notes->size);
    notes_free(notes);
    *notes = moved;
    return true;
}

bool notes_add(Notes *notes, NoteKind kind, const char *text, Error *error)
{
    if (notes->size > MAX_NOTES_MB << 20)
        return fail(error, "the comments are longer than the limit of %d MB", MAX_NOTES_MB);
    const Store *store = store_of(notes);
    size_t size = notes->size + strlen(text) + 2;
    if ((!store || store->references > 1 || store->capacity < size) &&
        !move_out(notes, size + size / 2, error))
        return false;
    char *out = notes->bytes + notes->size;
    *out++ = (char)kind;
    for (const char *next = text; *text;) { /* a note may be printed, so controls become spaces */
        bool is_control = printable_is_control(utf8_next(&next)) && *text != '\t';
        for (; text < next; text++)
            *out++ = (char)(is_control ? ' ' : *text);
    }
    *out = '\0';
    notes->size = size;
    return true;
}

bool notes_charge(Notes *notes, Budget *budget, Error *error)
{
    Store *store = store_of(notes);
    if (notes->size < LEAST_CHARGED || store->budget)
        return true;
    if (!budget_claim(budget, store->capacity, error))
        return false;
    store->budget = budget;
    return true;
}

Notes notes_retain(const Notes *notes)
{
    if (notes->bytes)
        store_of(notes)->references++;
    return *notes;
}

void notes_free(Notes *notes)
{
    Store *store = store_of(notes);
    *notes = (Notes){0};
    if (!store || --store->references > 0)
        return;
    if (store->budget)
        budget_return(store->budget, store->capacity);
    free(store);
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
    return a->size == b->size && (a->bytes == b->bytes || memcmp(a->bytes, b->bytes, a->size) == 0);
}
