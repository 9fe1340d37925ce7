/* Saving a tab's board, and the questions that may come up on the way. */
#pragma once

#include "frontend/window/dialogs/browser.h"
#include "frontend/window/tab/tab.h"

/* In place if the board has a file whose name tells its format; otherwise it asks for a name. */
void saving_save(Tab *tab);
void saving_save_as(Tab *tab);

/* Reads its file again, as a change that can be undone. */
void saving_reload(Tab *tab);

/* To a file of its own. The board stays with its file. */
void saving_save_selection(Tab *tab);

/* Asks for a file to write, and offers the tab's name with another ending. `tab` is the client. */
Dialog *saving_browse(Tab *tab, const FilePurpose *purpose, const char *ending);
