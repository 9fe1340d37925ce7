/* Growing arrays. The owner keeps the pointer, the count and the capacity, and frees it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Makes room in `items` for `needed` elements. False, with all unchanged, if there is no memory. */
#define ARRAY_RESERVE(items, capacity, needed) \
    array_reserve(&(items), &(capacity), needed, sizeof(__typeof__(*(items))))

bool array_reserve(void *items_address, size_t *capacity, size_t needed, size_t item_size);
