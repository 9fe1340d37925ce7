/* Sharing the board, or the selection if there is one. */
#pragma once

#include "frontend/window/app.h"

void exports_picture(App *app);
void exports_animation(App *app);
void exports_statistics(App *app);
