/* The commands of the Edit menu that take more than sending an action. */
#pragma once

#include "frontend/window/tab/tab.h"

void edits_undo(Tab *tab);
void edits_redo(Tab *tab);
void edits_copy(Tab *tab);
void edits_cut(Tab *tab);
void edits_fill(Tab *tab);

/* The selection, or else the whole board. */
void edits_copy_for_forum(Tab *tab);
void edits_copy_apgcode(Tab *tab);

/* The floating pattern if there is one, and otherwise the selection. */
void edits_turn(Tab *tab, Turn turn);

/* These ask first. */
void edits_notes(Tab *tab);
void edits_grid(Tab *tab);
void edits_fill_as_asked(Tab *tab);
