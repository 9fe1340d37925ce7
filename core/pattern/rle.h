/* The run-length format that Golly and LifeWiki use. */
#pragma once

#include "core/pattern/format.h"

bool rle_is_header(const char *line);

/* Cuts a header line off after its rule, and gives that; or NULL if it has none. */
char *rle_cut_rule(char *header);

bool rle_write(Writer *writer, const Pattern *pattern, Task *task);
