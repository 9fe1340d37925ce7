/* The window program, which `life` turns into when it is given no subcommand. */
#include "app.h"
#include "subprocess.h"

#include <SDL.h>
#include <signal.h>
#include <stdlib.h>

int main(int count, char **arguments)
{
#ifdef SIGXFSZ /* so that a limit on file size is a failed save, like a full disk */
    signal(SIGXFSZ, SIG_IGN);
#endif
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
        app_run(&app);
    else
        fprintf(stderr, "life: %s\n", error.message);
    app_close(&app);
    return is_open ? EXIT_SUCCESS : EXIT_FAILURE;
}
