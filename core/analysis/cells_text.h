/* A small pattern as the text of an RLE file. */
#pragma once

#include "core/analysis/cells.h"

/* For the caller to free. The name and the comments, which end in NULL, may be NULL. */
char *cells_text(const Cells *cells, WorldSpec spec, int64_t generation, const char *name,
                 const char *const *comments, Task *task);
