#include "frontend/window/common/services.h"

#include "frontend/desktop/wake.h"

bool services_start(Services *services, Task *task)
{
    Launch *launch = &services->launch;
    Error *error = &task->error;
    services->dialogs.ui = &services->ui;
    if (!wake_start(error) || !launch_start_runtime(launch, SCAN_QUICKLY, task))
        return false;
    services->ui.clipboard = services->clipboard = clipboard_open(wake_window, NULL, error);
    return services->clipboard &&
           (services->background = background_start(wake_window, NULL, error)) &&
           (services->watcher =
                watcher_start(launch->runtime, launch->library.text, wake_window, NULL, error));
}

void services_stop(Services *services)
{
    dialogs_close_for(&services->dialogs, NULL);
    watcher_stop(services->watcher);
    background_stop(services->background);
    clipboard_close(services->clipboard);
    runtime_free(services->launch.runtime);
    wake_stop();
}

typedef struct {
    Path path;
    bool is_open;
    Error error;
} EditJob;

static bool start_editor(void *own, Task *task)
{
    (void)task;
    EditJob *job = own;
    job->is_open = process_edit(job->path.text, &job->error);
    return true;
}

static void tell_of_editor(void *own, void *messages)
{
    const EditJob *job = own;
    if (job->is_open)
        messages_post(messages, MESSAGE_HINT, "Opening %s; changes apply when you save it",
                      job->path.text);
    else
        messages_post(messages, MESSAGE_WARNING, "Open %s in an editor (%s)", job->path.text,
                      job->error.message);
}

void services_edit_file(Services *services, const char *path)
{
    static const JobKind kind = {sizeof(EditJob), start_editor, .finish = tell_of_editor};
    background_post(services->background, &kind, &(EditJob){.path = path_of(path)},
                    &services->messages);
}

void services_copy(Services *services, const char *text, const char *what)
{
    Error error;
    if (clipboard_put(services->clipboard, text, &error))
        messages_post(&services->messages, MESSAGE_INFO, "Copied %.60s", what);
    else
        messages_post(&services->messages, MESSAGE_ERROR, "%s", error.message);
}
