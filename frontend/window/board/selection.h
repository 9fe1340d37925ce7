/* The rectangle that the player has marked. */
#pragma once

#include "frontend/window/board/editor.h"

bool selection_exists(const Editor *editor);
void selection_select_all(Editor *editor);

/* To the box around its cells. */
void selection_shrink(Editor *editor);

/* By a step. It grows to hold the cells that leave it. */
void selection_advance(Editor *editor);

/* The sides that the pointer is near enough to drag. */
Grip selection_grip(const Editor *editor);

/* About its middle. */
void selection_turn(Editor *editor, Turn turn);

/* The nearest place to an area at which it is on the grid, as far as it can be. */
Area selection_keep_on_grid(Grid grid, Area area);
void selection_move_to(Editor *editor, Area area);
