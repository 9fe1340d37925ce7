/* Chooses the symmetry of a search's soups. */
#pragma once

#include "core/search/seeded_soup.h"
#include "frontend/ui/dialog.h"

typedef void TakeSymmetry(void *client, const SoupSymmetry *symmetry);

/* Those that the rule does not keep are on show, but cannot be chosen. */
void symmetry_dialog_open(Dialogs *dialogs, const Traits *traits, const SoupSymmetry *current,
                          TakeSymmetry *take, void *client);
