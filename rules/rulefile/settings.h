/* A table's n_states, neighborhood and symmetries. As in Golly, the last line that gives each one
 * holds for the whole table, so they are read before anything else in it. */
#pragma once

#include "cursor.h"
#include "table.h"

/* Fills in those fields of the table. Leaves the cursor where it is, unless there is a problem. */
bool settings_read(Table *table, Cursor *cursor);

/* Whether the cursor's line is one that settings_read deals with. */
bool settings_has_line(const Cursor *cursor);
