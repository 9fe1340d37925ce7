/* Text that is dropped on X11. SDL would hand it over without its empty lines, and not at all if it
 * comes in parts, so it is read here. Of such a drop, the window sees only SDL_DROPCOMPLETE. */
#pragma once

#include "frontend/desktop/parcel.h"

void x11_drop_listen(void);

/* Replaces the parcel with the text that has arrived, if one has. */
void x11_drop_collect(Parcel *parcel);
