/* A rule's text that has been pasted, dropped or loaded in place of a pattern. */
#pragma once

#include "frontend/window/shell/tabs.h"

/* If that is why the request has failed, offers to keep the rule and play it, and returns true.
 * The request's first argument is the text, or for "file.open" its file. It serves as a Then. */
bool pasted_rule_offer(void *tabs, Request *request);
