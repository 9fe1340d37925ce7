/* Any function of three bits, on vectors. Bit i of its table is its value where input k is bit k
 * of i. Where the table is a constant, this comes down to the few instructions that it needs. */
#pragma once

#include <life/kernel.h>

LIFE_INLINE LifeVector gate_of_one(unsigned table, LifeVector a)
{
    return (~a & (0 - (uint64_t)(table & 1))) | (a & (0 - (uint64_t)(table >> 1 & 1)));
}

LIFE_INLINE LifeVector gate_combine(unsigned clear_table, unsigned set_table, unsigned ones,
                                    LifeVector if_clear, LifeVector if_set, LifeVector bit)
{
    if (clear_table == set_table)
        return if_clear;
    if ((clear_table ^ set_table) == ones)
        return if_clear ^ bit;
    if (clear_table == ones)
        return if_set | ~bit;
    if (set_table == ones)
        return if_clear | bit;
    return (if_clear & ~bit) | (if_set & bit);
}

LIFE_INLINE LifeVector gate_of_two(unsigned table, LifeVector a, LifeVector b)
{
    return gate_combine(table & 3, table >> 2 & 3, 3, gate_of_one(table, a),
                        gate_of_one(table >> 2, a), b);
}

LIFE_INLINE LifeVector gate_apply(unsigned table, LifeVector a, LifeVector b, LifeVector c)
{
    return gate_combine(table & 15, table >> 4, 15, gate_of_two(table, a, b),
                        gate_of_two(table >> 4, a, b), c);
}

/* Calls `function(table, ...)` through a switch, which makes the table a constant. */
#define GATE_SWITCH(table, ...)                                                      \
    switch ((uint8_t)(table)) {                                                      \
        GATE_64(0, __VA_ARGS__)                                                      \
        GATE_64(64, __VA_ARGS__) GATE_64(128, __VA_ARGS__) GATE_64(192, __VA_ARGS__) \
    }
#define GATE_64(n, ...)     \
    GATE_16(n, __VA_ARGS__) \
    GATE_16((n) + 16, __VA_ARGS__) GATE_16((n) + 32, __VA_ARGS__) GATE_16((n) + 48, __VA_ARGS__)
#define GATE_16(n, ...)    \
    GATE_4(n, __VA_ARGS__) \
    GATE_4((n) + 4, __VA_ARGS__) GATE_4((n) + 8, __VA_ARGS__) GATE_4((n) + 12, __VA_ARGS__)
#define GATE_4(n, ...)     \
    GATE_1(n, __VA_ARGS__) \
    GATE_1((n) + 1, __VA_ARGS__) GATE_1((n) + 2, __VA_ARGS__) GATE_1((n) + 3, __VA_ARGS__)
#define GATE_1(n, function, ...)  \
    case n:                       \
        function(n, __VA_ARGS__); \
        break;
