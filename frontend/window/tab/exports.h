/* Sharing the board, or the selection if there is one. */
#pragma once

#include "frontend/window/tab/tab.h"

void exports_picture(Tab *tab);
void exports_animation(Tab *tab);
void exports_statistics(Tab *tab);
