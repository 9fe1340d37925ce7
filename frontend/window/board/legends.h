/* The keys to the colours and marks on the board, in its top-left corner. */
#pragma once

#include "frontend/window/board/canvas.h"

/* `names_states` asks for a key to the states, where nothing else on the screen has one. */
void legends_draw(const Canvas *canvas, Rect rect, bool names_states);
