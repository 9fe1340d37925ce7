/* Bringing back the work that a window has left behind. */
#pragma once

#include "frontend/window/shell/tabs.h"

/* Looks for it, and asks. Only if the player has asked does it say so when there is none. */
void recovery_offer(Tabs *tabs, bool is_asked_for);
