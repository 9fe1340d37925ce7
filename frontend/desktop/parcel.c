#include "frontend/desktop/parcel.h"

#include <stdlib.h>
#include <string.h>

#define LIMIT ((size_t)PARCEL_LIMIT_MB << 20)

static bool make_room(Parcel *parcel, size_t size)
{
    if (size < parcel->capacity)
        return true;
    size_t capacity = CLAMP(2 * parcel->capacity, size, LIMIT) + 1;
    char *bytes = realloc(parcel->bytes, capacity);
    if (bytes)
        *parcel = (Parcel){bytes, parcel->size, capacity, PARCEL_SOUND};
    return bytes != NULL;
}

void parcel_add(Parcel *parcel, const void *bytes, size_t size)
{
    if (parcel->state != PARCEL_SOUND || !size)
        return;
    bool fits = size <= LIMIT - parcel->size;
    if (!fits || !make_room(parcel, parcel->size + size)) {
        parcel_clear(parcel);
        parcel->state = fits ? PARCEL_NO_MEMORY : PARCEL_TOO_LARGE;
        return;
    }
    memcpy(parcel->bytes + parcel->size, bytes, size);
    parcel->size += size;
    parcel->bytes[parcel->size] = '\0';
}

static bool check(const Parcel *parcel, const char *source, Error *error)
{
    if (parcel->state == PARCEL_NO_MEMORY)
        return fail_memory(error);
    if (parcel->state == PARCEL_TOO_LARGE)
        return fail(error, "%s holds more than the limit of %d MB", source, PARCEL_LIMIT_MB);
    if (parcel->state == PARCEL_OVERDUE)
        return fail(error, "%s belongs to a program that does not answer", source);
    /* Some programs send the zero that ends a text. One before that would hide the rest. */
    bool is_text = parcel->size && parcel->bytes[0] && strlen(parcel->bytes) + 1 >= parcel->size;
    return is_text || fail(error, "%s holds no text", source);
}

char *parcel_open(Parcel *parcel, const char *source, Error *error)
{
    char *text = NULL;
    if (check(parcel, source, error)) {
        text = parcel->bytes;
        parcel->bytes = NULL;
    }
    parcel_clear(parcel);
    return text;
}

void parcel_clear(Parcel *parcel)
{
    free(parcel->bytes);
    *parcel = (Parcel){0};
}
