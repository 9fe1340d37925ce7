/* File names as values. Nothing here touches the disk. */
#pragma once

#include <stdbool.h>

enum { PATH_SIZE = 4096 };

typedef struct {
    char text[PATH_SIZE];
} Path;

Path path_of(const char *text);

/* `name` inside `folder`, or just `name` if that is absolute. */
Path path_join(const char *folder, const char *name);

/* What comes before the last part: "." if there is nothing, and the root for the root. */
Path path_folder(const char *path);

/* The last part. */
const char *path_name(const char *path);

bool path_is_absolute(const char *path);
