/* New Random Game: asks for a density, a seed and a symmetry. */
#pragma once

#include "core/world/soup.h"
#include "frontend/ui/dialog.h"

/* It offers the soup's density and symmetry, and `take` gets it with the player's answers. */
void soup_dialog_open(Dialogs *dialogs, Soup soup, void (*take)(void *client, Soup soup),
                      void *client);
