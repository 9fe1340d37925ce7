/* Long work's line to whoever asked for it: progress and warnings go out, a wish to stop comes in.
 * A zeroed Task runs to the end in silence. The callbacks run on the thread that does the work. */
#pragma once

#include "core/base/error.h"

#define PROGRESS_UNKNOWN (-1.0)

typedef struct Task {
    /* Called many times a second with the share done, from 0 to 1, or PROGRESS_UNKNOWN. Returns
     * false to stop the work. It may look at a world that is being advanced, but not change it. */
    bool (*poll)(void *context, double progress);
    void (*warn)(void *context, const char *message);
    void *context;
    Error error;
} Task;

/* False, with ERROR_STOPPED, if the work should stop. */
bool task_poll(Task *task, double progress);
void task_warn(Task *task, const char *format, ...) PRINTF_LIKE(2, 3);

/* A part of some work, and the share of the whole that is done at its start and at its end. */
typedef struct {
    Task *whole;
    double from, to;
} Stage;

/* A task that reports to the whole. It has an error of its own. */
Task task_for_stage(Stage *stage);
