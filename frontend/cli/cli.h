/* The subcommands. Each prints its result to stdout, and leaves a failure in the task. */
#pragma once

#include "frontend/launch/launch.h"

/* `file` is the subcommand's argument, or NULL. */
bool cli_text(Launch *launch, const char *file, Task *task);
bool cli_run(Launch *launch, const char *file, Task *task);
bool cli_identify(Launch *launch, const char *file, Task *task);
bool cli_search(Launch *launch, const char *file, Task *task);
bool cli_rules(Launch *launch, const char *file, Task *task);
bool cli_rules_new(Launch *launch, const char *name, Task *task);
bool cli_rules_build(Launch *launch, const char *source, Task *task);
bool cli_rules_check(Launch *launch, const char *module, Task *task);
bool cli_rules_export(Launch *launch, const char *name, Task *task);
bool cli_config(Launch *launch, const char *file, Task *task);

/* A game without a board, set up as the flags and settings say. */
Game *cli_new_game(Launch *launch, bool stats, Task *task);
