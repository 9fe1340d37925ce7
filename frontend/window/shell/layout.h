/* One pass over the whole window, from the back to the front. */
#pragma once

#include "frontend/window/shell/shell.h"

void layout_show(Shell *shell);
