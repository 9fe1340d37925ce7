/* The row of buttons under the tabs. In a narrow window there are two rows. */
#pragma once

#include "frontend/window/shell/shell.h"

float toolbar_height(const Ui *ui);
void toolbar_show(Shell *shell, Rect rect);
