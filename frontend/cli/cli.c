#include "frontend/cli/cli.h"

Game *cli_new_game(Launch *launch, bool stats, Task *task)
{
    GameOptions options = {.stats = stats,
                           .engine = launch->options.engine,
                           .any_engine = launch->options.any_engine && !stats};
    return launch_start_runtime(launch, SCAN_FULLY, task)
               ? game_new(launch->runtime, options, &task->error)
               : NULL;
}
