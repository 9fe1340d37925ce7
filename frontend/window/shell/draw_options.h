/* What lies behind the Draw button: the instruments, and the size of the brush. A click elsewhere
 * closes it and still counts, so that one can go straight on to draw. */
#pragma once

#include "frontend/window/shell/shell.h"

/* Due before all that it may cover. True if it has the pointer, so that they must not. */
bool draw_options_take_input(Shell *shell);

void draw_options_show(Shell *shell);
