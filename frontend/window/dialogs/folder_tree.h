/* The library's folders, to choose from. Those on the way to the chosen one are open. */
#pragma once

#include "core/pattern/library_search.h"
#include "frontend/ui/list.h"

/* `chosen` is a folder or ANY. True if it has changed. */
bool folder_tree_show(Ui *ui, Rect rect, const PatternLibrary *library, List *list, int *chosen);
