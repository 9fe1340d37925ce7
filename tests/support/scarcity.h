/* Makes the program's own calls to malloc, calloc and realloc fail. */
#pragma once

#include <stdbool.h>

/* So many more succeed. Then one fails, or if the shortage `lasts`, all do. */
void scarcity_begin(long successes, bool lasts);

/* Whether any has failed. */
bool scarcity_end(void);
