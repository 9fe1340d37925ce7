#include "frontend/cli/cli.h"

#include "core/base/utf8.h"

Game *cli_new_game(Launch *launch, bool stats, Task *task)
{
    GameOptions options = {.stats = stats,
                           .engine = launch->options.engine,
                           .any_engine = launch->options.any_engine && !stats};
    return launch_start_runtime(launch, SCAN_FULLY, task)
               ? game_new(launch->runtime, options, &task->error)
               : NULL;
}

void cli_print_json_string(const char *text)
{
    putchar('"');
    while (*text) {
        int length = utf8_length(text);
        if (!length || (unsigned char)*text < ' ')
            printf("\\u%04x", (unsigned char)*text);
        else
            printf("%s%.*s", *text == '"' || *text == '\\' ? "\\" : "", length, text);
        text += length ? length : 1;
    }
    putchar('"');
}
