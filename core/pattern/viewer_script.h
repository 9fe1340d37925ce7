/* LifeViewer's scripts: commands between "[[" and "]]" in a pattern's comments. */
#pragma once

#include "core/pattern/notes.h"

/* The first command that would add cells to the pattern, or NULL. */
const char *viewer_script_adding_cells(const Notes *notes);
