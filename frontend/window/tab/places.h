/* Going to a cell by its coordinates. */
#pragma once

#include "frontend/window/tab/tab.h"

/* Asks which. It is put in the middle and selected, so that it can be seen. */
void places_go_to(Tab *tab);
