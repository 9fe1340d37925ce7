/* Finds and reads life.ini. The program never rewrites a user's file. */
#pragma once

#include "config/settings.h"
#include "core/base/path.h"
#include "core/base/task.h"

/* The file in force: `chosen` if that is not NULL, else ./life.ini, else the one in the user's
 * folder, which is named even if it does not exist. "" if the user has no folder. */
Path config_locate(const char *chosen);

/* Starts from the defaults and applies the file, if `path` is not NULL. A line that cannot be used
 * is a warning, "path:line: cause". Only a file that cannot be read is a failure. */
bool config_read(const char *path, Settings *settings, Task *task);

/* The same for a file that has changed. While it has mistakes, what it does not set stays as it is
 * in `settings`, so that a slip of the finger does not bring a default back. */
bool config_read_again(const char *path, Settings *settings, Task *task);

/* Writes the commented defaults to a file, unless that exists. */
bool config_create(const char *path, Error *error);
