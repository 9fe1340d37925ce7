#include "frontend/cli/cli.h"

Game *cli_new_game(Launch *launch, bool stats, Task *task)
{
    Engine engine = launch->options.engine;
    GameOptions options = {stats, .engine = stats ? pace_engine_for_statistics(engine) : engine};
    return launch_start_runtime(launch, SCAN_FULLY, task)
               ? game_new(launch->runtime, options, &task->error)
               : NULL;
}
