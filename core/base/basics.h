/* Small things that C lacks. MIN, MAX and CLAMP evaluate an argument more than once. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined __MINGW32__ && !defined __clang__
#define PRINTF_LIKE(string, first) __attribute__((format(gnu_printf, string, first)))
#else
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#endif

#define LENGTH(array) ((int)(sizeof(array) / sizeof(array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MIN(MAX(value, low), high)

/* The number of bits that `value` needs: 0 for 0, 3 for 4 to 7. */
static inline int bit_length(uint64_t value)
{
    return value ? 64 - __builtin_clzll(value) : 0;
}

/* A word with its lowest `count` bits set, for 0 to 64. */
static inline uint64_t low_bits(int count)
{
    return count >= 64 ? UINT64_MAX : (UINT64_C(1) << (count & 63)) - 1;
}

/* The remainder that is never negative, for a positive divisor. */
static inline int64_t modulo(int64_t value, int64_t divisor)
{
    int64_t rest = divisor > 2 ? value % divisor : value & (divisor - 1);
    return rest < 0 ? rest + divisor : rest;
}

/* Spreads every bit of `value` over the whole word (the SplitMix64 finaliser). */
static inline uint64_t scramble(uint64_t value)
{
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
    value = (value ^ value >> 27) * 0x94D049BB133111EB;
    return value ^ value >> 31;
}

/* SplitMix64, which gives the same sequence on every machine. Any `state` is a good seed. */
static inline uint64_t random_next(uint64_t *state)
{
    return scramble(*state += 0x9E3779B97F4A7C15);
}
