/* What the pattern library holds. */
#pragma once

#include "core/pattern/kind.h"

#include <stddef.h>
#include <stdint.h>

enum { MAX_COLLECTION = 20000 }; /* patterns under one root */

typedef enum { FROM_OWN, FROM_BUNDLED, FROM_GOLLY, FROM_ADDED } LibrarySource;

typedef struct {
    char *path;
    int64_t size;
    LibrarySource source;
    int folder;

    /* Until the file has been skimmed, only its name is known. */
    Summary summary;
    PatternKind kind;
} LibraryItem;

/* Those within a folder follow it. One without patterns is left out, unless the user has chosen it.
 */
typedef struct {
    char *path, name[80];
    LibrarySource source;
    int depth; /* 0 for a root */
    int end;   /* the first folder after it that is not within it */
    size_t pattern_count;
    bool is_cut_short; /* a root with too many files */
} LibraryFolder;

/* The items are the user's first, then Life's, and then folder by folder. */
typedef struct {
    LibraryItem *items;
    size_t count, capacity;
    LibraryFolder *folders;
    size_t folder_count, folder_capacity;
} PatternLibrary;
