/* The window's thread: it handles events and draws, and sleeps whenever there is nothing to do. */
#pragma once

#include "frontend/window/shell/shell.h"

/* Until the player quits, or the process is told to end. */
void loop_run(Shell *shell);
