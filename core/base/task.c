#include "task.h"

#include <stdarg.h>
#include <stdio.h>

bool task_poll(Task *task, double progress)
{
    if (!task->poll || task->poll(task->context, progress))
        return true;
    error_set(&task->error, "stopped");
    task->error.kind = ERROR_STOPPED;
    return false;
}

void task_warn(Task *task, const char *format, ...)
{
    char message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (task->warn)
        task->warn(task->context, message);
}
