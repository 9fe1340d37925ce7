/* The window program, which `life` turns into when it is given no subcommand. */
#include "frontend/desktop/ending.h"
#include "frontend/launch/print.h"
#include "frontend/window/shell/loop.h"
#include "frontend/window/shell/window.h"

#include <SDL.h>
#include <stdlib.h>

static void keep_work(void *context)
{
    Shell *shell = context;
    tabs_end_games(&shell->tabs, !shell->closing.is_window_done);
}

int main(int count, char **arguments)
{
    static Shell shell;
    ending_watch(keep_work, &shell);
    process_decode_arguments(&count, &arguments);
    Error error;
    if (!options_parse(count, arguments, &shell.services.launch.options, &error)) {
        print_line(stderr, "life: %s", error.message);
        return EXIT_USAGE;
    }
    launch_locate(&shell.services.launch, ".");
    bool is_open = window_open(&shell, &error);
    if (is_open)
        loop_run(&shell);
    else
        print_line(stderr, "life: %s", error.message);
    window_close(&shell);
    return is_open ? EXIT_SUCCESS : EXIT_FAILURE;
}
