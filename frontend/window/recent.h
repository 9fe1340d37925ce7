/* The files that were last opened or saved, a path a line in the user's state folder. */
#pragma once

#include "core/base/path.h"

enum { MAX_RECENT = 10 };

typedef struct {
    Path paths[MAX_RECENT]; /* the latest first */
    int count;
} Recent;

void recent_read(Recent *recent);

/* Reads the list again first, since another window may have added to it. */
void recent_add(Recent *recent, const char *path);
