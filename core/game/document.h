/* Where a game stands with its file. Undo and Restore leave this as it is. */
#pragma once

#include "core/base/path.h"

#include <stdint.h>

typedef struct {
    Path path;      /* "" if there is no file */
    uint64_t state; /* by watch_state_of, when it was last read or written */
} Origin;

typedef struct {
    Origin origin;
    uint64_t saved_version;
    int64_t saved_generation;
} Document;
