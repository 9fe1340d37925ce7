/* Menu items that are not commands: each of these adds some to a menu. */
#pragma once

#include "frontend/window/shell/shell.h"

/* What a search finds the tabs by, and nothing else. */
#define TAB_KEYWORD "tab:"

void choices_of_bundled_rules(Shell *shell, int menu);
void choices_of_own_rules(Shell *shell, int menu);
void choices_of_grids(Shell *shell, int menu);
void choices_of_recent_files(Shell *shell, int menu);
void choices_of_tabs(Shell *shell, int menu);
