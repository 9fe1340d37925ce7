/* A text that arrives from another program, perhaps in parts. Start from zeroes. */
#pragma once

#include "core/base/error.h"

enum { PARCEL_LIMIT_MB = 64 };

typedef enum { PARCEL_SOUND, PARCEL_TOO_LARGE, PARCEL_NO_MEMORY, PARCEL_OVERDUE } ParcelState;

typedef struct {
    char *bytes;
    size_t size, capacity;
    ParcelState state;
} Parcel;

/* A parcel that is no longer sound ignores what is added. */
void parcel_add(Parcel *parcel, const void *bytes, size_t size);

/* Empties the parcel. Returns its text for the caller to free, or NULL if it is not a whole text.
 * The error's message starts with `source`. */
char *parcel_open(Parcel *parcel, const char *source, Error *error);

void parcel_clear(Parcel *parcel);
