/* Finding the pattern files under a folder. */
#pragma once

#include "core/base/task.h"
#include "core/pattern/library_contents.h"

typedef struct {
    const char *path, *name;
    LibrarySource source;
    int depth;           /* how many folders down it looks */
    bool stays_if_empty; /* among the library's folders */
} LibraryRoot;

/* Adds the folders and the items, in order of their names, unless the root is there already. */
void library_walk(PatternLibrary *library, LibraryRoot root, Task *task);
