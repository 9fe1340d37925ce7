#include "core/base/array.h"

#include "core/base/basics.h"

#include <stdlib.h>
#include <string.h>

bool array_reserve(void *items_address, size_t *capacity, size_t needed, size_t item_size)
{
    if (needed <= *capacity)
        return true;
    size_t grown = MAX(needed, *capacity * 2 + 8);
    if (grown > SIZE_MAX / 2 / item_size)
        return false;
    void *items;
    memcpy(&items, items_address, sizeof items);
    items = realloc(items, grown * item_size);
    if (!items)
        return false;
    memcpy(items_address, &items, sizeof items);
    *capacity = grown;
    return true;
}
