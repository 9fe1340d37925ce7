/* What the Draw tool does with a drag. */
#pragma once

#include "frontend/window/board/editor.h"

/* "Rectangle" */
const char *strokes_instrument_name(Instrument instrument);

/* Also takes up the Draw tool. */
void strokes_choose(Editor *editor, Instrument instrument);

/* Gets a drag that has only its button and its place. It ends the drag if a click is all it takes.
 */
void strokes_begin(Editor *editor, int64_t x, int64_t y);
void strokes_continue(Editor *editor, int64_t x, int64_t y);
void strokes_end(Editor *editor);
