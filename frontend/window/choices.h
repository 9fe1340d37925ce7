/* Menu items that are not commands: each of these adds some to a menu. */
#pragma once

#include "frontend/window/app.h"

void choices_of_bundled_rules(App *app, int menu);
void choices_of_own_rules(App *app, int menu);
void choices_of_grids(App *app, int menu);
void choices_of_recent_files(App *app, int menu);
