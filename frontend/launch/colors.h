/* The colours of a board: life.ini's where it has any, then the rule's, then our own. */
#pragma once

#include "config/settings.h"
#include "core/base/color.h"
#include "core/rule/rule.h"

/* For each state, and at 0 for the background. `rule` may be NULL. */
void colors_of_board(const Settings *settings, const Rule *rule, Color colors[MAX_STATES]);
