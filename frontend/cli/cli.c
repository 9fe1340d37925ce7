#include "frontend/cli/cli.h"

#include "core/base/utf8.h"

Game *cli_new_game(const Launch *launch, bool stats, Task *task)
{
    Catalog *catalog = launch_scan_rules(launch, SCAN_FULLY, task);
    if (!catalog)
        return NULL;
    GameOptions options = {.threads = (int)launch->settings.threads,
                           .memory_mb = launch->settings.memory_mb,
                           .stats = stats,
                           .engine = launch->options.engine,
                           .any_engine = launch->options.any_engine && !stats};
    Game *game = game_new(options, catalog, &task->error);
    catalog_release(catalog);
    return game;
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
