/* Numbers distinct keys 0, 1, 2... in the order that they are first seen. Start from zeroes. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t part[5];
} Key;

typedef struct {
    Key *keys; /* by number */
    size_t count, capacity;
    uint32_t *slots; /* number + 1, or 0 */
    size_t slot_count;
} Interner;

enum { INTERNER_NONE = -1 };

/* The key's number, or INTERNER_NONE if it has none. */
int64_t interner_find(const Interner *interner, Key key);

/* The key's number, old or new, or INTERNER_NONE if there is no memory. */
int64_t interner_add(Interner *interner, Key key);

void interner_free(Interner *interner);
