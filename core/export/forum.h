/* A pattern as it is posted on a forum, such as that of conwaylife.com, which then plays it. */
#pragma once

#include "core/pattern/contents.h"

/* RLE between code tags, for the caller to free. `limit` is as for pattern_print. */
char *forum_print(const Pattern *pattern, size_t limit, Task *task);
