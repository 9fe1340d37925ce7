/* The files that were last opened or saved, a path a line in the user's state folder. Other windows
 * add to the same list. */
#pragma once

#include "core/base/path.h"
#include "core/runtime/background.h"

enum { MAX_RECENT = 10 };

typedef struct {
    Path paths[MAX_RECENT]; /* the latest first */
    int count;
} Recent;

/* Puts a path first, unless that is "", and has `recent` brought up to date. */
void recent_update(Recent *recent, Background *background, const char *path);
