/* Other programs. Arguments reach them as they are, never through a shell. */
#pragma once

#include "core/base/task.h"

/* Carries on as the program at arguments[0]. Returns only if it cannot be started. */
void process_become(char *const arguments[], Error *error);

typedef struct {
    enum { ENDED_BY_ITSELF, ENDED_BY_CRASH, ENDED_BY_TIME } how;
    int status;         /* 0 is success */
    char output[16384]; /* the start of what it printed, on either stream */
} Ending;

/* Runs a program, which is looked for on the PATH, for at most `seconds`. False if it cannot be
 * started, or the task has stopped it. When it is stopped, so is all that it has started. */
bool process_run(const char *const arguments[], double seconds, Ending *ending, Task *task);

/* Has `report` called on the thread that crashes, with the kind of crash in words. It must not
 * return. Call this on each thread that should survive even the overflow of its stack. */
void process_catch_crashes(void (*report)(const char *kind));

/* Opens a text file in the desktop's editor. It waits up to a second to hear of a failure, but not
 * for the editor to close. */
bool process_edit(const char *path, Error *error);

/* Replaces main's arguments with UTF-8 ones where the system gives others, and has a redirected
 * standard input read as the bytes that it is. */
void process_decode_arguments(int *count, char ***arguments);
