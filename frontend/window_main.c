/* The window program, which `life` turns into when it is given no subcommand. */
#include "core/os/subprocess.h"
#include "frontend/window/app.h"

#include <SDL.h>
#include <signal.h>
#include <stdlib.h>

static volatile sig_atomic_t is_ended;

static void end(int number)
{
    is_ended = true;
    signal(number, SIG_DFL);
}

int main(int count, char **arguments)
{
#ifdef SIGXFSZ /* so that a limit on file size is a failed save, like a full disk */
    signal(SIGXFSZ, SIG_IGN);
#endif
    /* SDL would turn these into a request to quit, and there may be nobody to answer its question.
     */
    signal(SIGTERM, end);
    if (signal(SIGINT, end) == SIG_IGN)
        signal(SIGINT, SIG_IGN);
    process_decode_arguments(&count, &arguments);
    static App app;
    Error error;
    if (!options_parse(count, arguments, &app.launch.options, &error)) {
        fprintf(stderr, "life: %s\n", error.message);
        return EXIT_USAGE;
    }
    launch_locate(&app.launch, ".");
    bool is_open = app_open(&app, &error);
    if (is_open)
        app_run(&app, &is_ended);
    else
        fprintf(stderr, "life: %s\n", error.message);
    app_close(&app);
    return is_open ? EXIT_SUCCESS : EXIT_FAILURE;
}
