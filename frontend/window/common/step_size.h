/* The number of rounds that one step plays. */
#pragma once

#include "core/base/error.h"
#include "core/base/number.h"

/* Twice as many, or half as many. Going down, an odd number falls to a power of two. */
int64_t step_size_next(int64_t step, int direction);

/* A long number is written as a power where it is one: "30", "2^20", "10^6". */
NumberText step_size_text(int64_t step);

bool step_size_parse(const char *text, int64_t *step, Error *problem);
