/* Asks for a soup: its density, seed and symmetry, and how likely each state is. */
#pragma once

#include "core/world/soup.h"
#include "frontend/ui/dialog.h"
#include "frontend/window/common/palette.h"

typedef struct {
    const char *title, *action;
    void (*take)(void *client, Soup soup);
} SoupPurpose;

/* It offers what the soup has, but for the seed. The purpose must last. */
void soup_dialog_open(Dialogs *dialogs, const SoupPurpose *purpose, void *client, Soup soup,
                      Rule *rule, const Palette *palette);
