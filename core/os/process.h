/* Other programs. Arguments reach them as they are, never through a shell. */
#pragma once

#include "error.h"

/* Carries on as the program at arguments[0]. Returns only if it cannot be started. */
void process_become(char *const arguments[], Error *error);

/* Opens a text file in the desktop's editor, without waiting for it to close. */
bool process_edit(const char *path, Error *error);

/* Replaces main's arguments with UTF-8 ones where the system gives others. */
void process_decode_arguments(int *count, char ***arguments);
