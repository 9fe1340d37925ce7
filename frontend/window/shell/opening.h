/* Getting a board: in the current tab if that is untouched, and otherwise in a new one. A tab whose
 * board cannot be had is closed again. */
#pragma once

#include "core/pattern/pattern_library.h"
#include "frontend/window/shell/tabs.h"

/* The files or the soup on the command line, or else a welcome. False after a message. */
bool opening_start(Tabs *tabs);

/* An empty board, under the rule and on the grid of the current one. After a pattern that came
 * unbounded, the grid is that of the settings. */
void opening_new(Tabs *tabs);
void opening_new_tab(Tabs *tabs); /* never in the current tab */

/* These two ask first. */
void opening_new_random(Tabs *tabs);
void opening_browse(Tabs *tabs);

/* A tab each. The first becomes the current one. */
void opening_files(Tabs *tabs, char *const paths[], int count, Overrides overrides);
void opening_file(Tabs *tabs, const char *path);
void opening_text(Tabs *tabs, const char *text);
void opening_text_in(Tabs *tabs, Tab *tab, const char *text); /* in place of that tab's board */

/* Floats it over the board, unless it opens whole or there is no board. */
void opening_library_item(Tabs *tabs, const LibraryItem *item, bool opens_whole);

/* The board that a rule starts from: a copy of a pattern file, or with "" a soup. */
void opening_showcase(Tabs *tabs, const char *rule, const char *pattern);

/* The work in an autosave folder. It never takes the place of a file. */
void opening_recover(Tabs *tabs, const char *folder);

/* Forks the current tab's game into a new tab. */
void opening_duplicate(Tabs *tabs);
