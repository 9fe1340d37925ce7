/* How the terminal and the window both begin: from flags and life.ini to a first board. */
#pragma once

#include "frontend/launch/options.h"

typedef struct {
    Options options;
    Path config_path;       /* where life.ini is, or would be */
    Settings file_settings; /* as life.ini has them */
    Settings settings;      /* with the flags applied */
    Path library;           /* the folder with the window program and the bundled modules */
    Runtime *runtime;       /* NULL until launch_start_runtime; for the program to free */
} Launch;

/* `to_library` leads there from the folder of the running program, wherever it is installed. */
void launch_locate(Launch *launch, const char *to_library);
bool launch_read_settings(Launch *launch, Task *task);

void launch_rule_path(const Launch *launch, RulePath *path);

/* Faulty modules are warnings. */
Catalog *launch_scan_rules(const Launch *launch, ScanDepth depth, Task *task);

/* With the rules on offer and the limits of the settings. */
bool launch_start_runtime(Launch *launch, ScanDepth depth, Task *task);
Limits settings_limits(const Settings *settings);

/* The grid that the settings ask for, and a soup to fill it. */
Grid settings_grid(const Settings *settings);
Soup settings_soup(const Settings *settings, Grid grid, uint64_t seed);

/* The rule for a new board, for the caller to release. If it is random, --seed beats the seed in
 * its text, and without either it has the seed that was drawn for the soup. */
Rule *launch_open_rule(const Launch *launch, Task *task);

/* What the flags impose on a pattern file. */
Overrides launch_overrides(const Launch *launch);

/* The grid for a board that does not come from a file. */
Grid launch_first_grid(const Launch *launch);

/* What --random asks for. */
Soup launch_soup(const Launch *launch, Grid grid);

/* The soups of a search, and that of --soup, lie on the plane unless a flag gives a grid. */
Grid launch_soup_grid(const Launch *launch);

/* The soup of --soup as RLE, for the caller to free. */
char *launch_soup_text(const Launch *launch, Task *task);

/* The file if there is one, else the soup that a flag asks for, else an empty board. */
bool launch_first_board(const Launch *launch, Game *game, const char *file, Task *task);
