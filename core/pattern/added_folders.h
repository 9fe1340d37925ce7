/* The folders that the user has added to the pattern library: a path a line, in a file in the data
 * folder. */
#pragma once

#include "core/base/error.h"

void added_folders_visit(void (*found)(void *context, const char *folder), void *context);

/* Adds a folder to the list, or takes it off. The folder itself is never touched. */
bool added_folders_set(const char *folder, bool is_added, Error *error);
