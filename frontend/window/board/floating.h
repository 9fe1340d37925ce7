/* A pattern that floats until it is placed: under the pointer, or where the arrows have taken it.
 */
#pragma once

#include "frontend/window/board/editor.h"

/* `failed` is for a pattern that cannot be read. */
void floating_from_text(Editor *editor, const char *text, Then failed);
void floating_from_file(Editor *editor, const char *path);

/* The last one, as it was turned, phased and nudged. Only if there is a preview. */
void floating_again(Editor *editor);

/* Asks for a preview of the selection, to show while that is dragged. It does not float. */
void floating_preview_selection(Editor *editor);

void floating_turn(Editor *editor, Turn turn);
void floating_advance(Editor *editor, int64_t generations); /* or back */
void floating_nudge(Editor *editor, int dx, int dy);
void floating_place(Editor *editor, bool keeps_floating);
void floating_drop(Editor *editor);

/* Where it would be placed. Only once there is a preview. */
Area floating_area(const Editor *editor);

/* Due in each pass, so that the pattern stays where it is when the pointer leaves the canvas. */
void floating_follow_pointer(Editor *editor);

/* Places it; but a click away from a pattern that was nudged brings that back to the pointer. */
void floating_click(Editor *editor, bool keeps_floating);
