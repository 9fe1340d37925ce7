/* Numbers as people write and read them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A number of cells, which in a HashLife pattern can pass 2^64. It is exact for as long as it fits
 * a long double's mantissa, and beyond that it is approximate rather than wrapped. */
typedef long double Count;

typedef struct {
    char text[40];
} NumberText;

NumberText number_plain(Count count);   /* 1234567, or 1.84467e+19 once it is approximate */
NumberText number_grouped(Count count); /* 1,234,567, or ≈1.845e+19 */
NumberText number_short(Count count);   /* 1.2M */

/* Reads a signed integer at *text and moves past it. False if there is none or it overflows. */
bool number_scan(const char **text, int64_t *value);

/* The whole of `text` as an integer: 1000000, 1,000,000, 1 000 000, 1000000.0, 1e6 or 10^6. */
bool number_parse(const char *text, int64_t *value);

/* The whole of `text` as digits, up to 2^64 - 1. */
bool number_parse_unsigned(const char *text, uint64_t *value);

/* The whole of `text` as a number from 0 up: 0.25, 0,25, .25 or 25%. */
bool number_parse_real(const char *text, double *value);
