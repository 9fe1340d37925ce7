/* Vectors of entries that wrap around in 1, 2 or 4 bytes. That width, `lane`, is a constant
 * wherever these functions are inlined. */
#pragma once

#include "core/rule/block.h"

typedef uint8_t ByteLanes __attribute__((vector_size(32), aligned(1), may_alias));
typedef uint16_t WordLanes __attribute__((vector_size(32), aligned(1), may_alias));
typedef uint32_t Lanes __attribute__((vector_size(32), aligned(1), may_alias));

enum { VECTOR = sizeof(Lanes) };

LIFE_INLINE uint32_t get(const void *row, ptrdiff_t i, int lane)
{
    return lane == 1   ? ((const uint8_t *)row)[i]
           : lane == 2 ? ((const uint16_t *)row)[i]
                       : ((const uint32_t *)row)[i];
}

LIFE_INLINE void put(void *row, ptrdiff_t i, uint32_t value, int lane)
{
    if (lane == 1)
        ((uint8_t *)row)[i] = (uint8_t)value;
    else if (lane == 2)
        ((uint16_t *)row)[i] = (uint16_t)value;
    else
        ((uint32_t *)row)[i] = value;
}

LIFE_INLINE Lanes add(Lanes a, Lanes b, int lane)
{
    if (lane == 1)
        return (Lanes)((ByteLanes)a + (ByteLanes)b);
    if (lane == 2)
        return (Lanes)((WordLanes)a + (WordLanes)b);
    return a + b;
}

LIFE_INLINE Lanes subtract(Lanes a, Lanes b, int lane)
{
    if (lane == 1)
        return (Lanes)((ByteLanes)a - (ByteLanes)b);
    if (lane == 2)
        return (Lanes)((WordLanes)a - (WordLanes)b);
    return a - b;
}

LIFE_INLINE Lanes multiply(Lanes a, uint32_t factor, int lane)
{
    if (lane == 1)
        return (Lanes)((ByteLanes)a * (uint8_t)factor);
    if (lane == 2)
        return (Lanes)((WordLanes)a * (uint16_t)factor);
    return a * factor;
}
