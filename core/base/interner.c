#include "core/base/interner.h"

#include "core/base/array.h"
#include "core/base/basics.h"

#include <stdlib.h>
#include <string.h>

/* The slot that holds the key, or the empty one where it belongs. */
static uint32_t *slot_of(const Interner *interner, Key key)
{
    uint64_t hash = 0;
    for (int i = 0; i < LENGTH(key.part); i++)
        hash = (hash + key.part[i]) * 0x9E3779B97F4A7C15;
    for (size_t i = (size_t)(hash >> 32);; i++) {
        uint32_t *slot = &interner->slots[i & (interner->slot_count - 1)];
        if (!*slot || memcmp(&interner->keys[*slot - 1], &key, sizeof key) == 0)
            return slot;
    }
}

static bool grow_slots(Interner *interner)
{
    size_t count = MAX(interner->slot_count * 2, 64);
    uint32_t *slots = calloc(count, sizeof *slots);
    if (!slots)
        return false;
    free(interner->slots);
    interner->slots = slots;
    interner->slot_count = count;
    for (size_t i = 0; i < interner->count; i++)
        *slot_of(interner, interner->keys[i]) = (uint32_t)i + 1;
    return true;
}

int64_t interner_find(const Interner *interner, Key key)
{
    return interner->slots ? (int64_t)*slot_of(interner, key) - 1 : INTERNER_NONE;
}

int64_t interner_add(Interner *interner, Key key)
{
    if (!ARRAY_RESERVE(interner->keys, interner->capacity, interner->count + 1) ||
        (interner->count * 2 >= interner->slot_count && !grow_slots(interner)))
        return INTERNER_NONE;
    uint32_t *slot = slot_of(interner, key);
    if (!*slot) {
        interner->keys[interner->count++] = key;
        *slot = (uint32_t)interner->count;
    }
    return (int64_t)*slot - 1;
}

void interner_free(Interner *interner)
{
    free(interner->keys);
    free(interner->slots);
    *interner = (Interner){0};
}
