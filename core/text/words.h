/* Searching as a person expects it: without regard to case, in any script. */
#pragma once

#include <stdbool.h>

/* Whether each word of the query is somewhere in the text. */
bool words_are_in(const char *text, const char *query);
