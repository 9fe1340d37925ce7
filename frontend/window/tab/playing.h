/* The commands of the Simulation menu that take more than sending an action. */
#pragma once

#include "frontend/window/tab/tab.h"

/* These ask for the number. */
void playing_go_to(Tab *tab);
void playing_set_round(Tab *tab);
void playing_ask_step(Tab *tab);

/* The floating pattern if there is one, and otherwise the selection. */
void playing_advance_selection(Tab *tab);

/* Of the selection, or else of the board. The answer becomes the tab's findings. */
void playing_identify(Tab *tab);
void playing_keep_looking(Tab *tab); /* four times as far as for the findings that it has */

/* Esc: cancels long work, or else lets go of what the player has in hand. */
void playing_interrupt(Tab *tab);
