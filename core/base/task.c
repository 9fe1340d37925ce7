#include "core/base/task.h"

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

static bool poll_stage(void *context, double progress)
{
    Stage *stage = context;
    return task_poll(stage->whole,
                     progress < 0 && stage->from == 0
                         ? progress
                         : stage->from + (progress > 0 ? progress : 0) * (stage->to - stage->from));
}

static void warn_in_stage(void *context, const char *message)
{
    task_warn(((Stage *)context)->whole, "%s", message);
}

Task task_for_stage(Stage *stage)
{
    return (Task){.poll = poll_stage, .warn = warn_in_stage, .context = stage};
}
