/* Asks for a grid of any size and topology. */
#pragma once

#include "core/session/session.h"
#include "frontend/ui/dialog.h"

void grid_dialog_open(Dialogs *dialogs, Session *session, Grid grid);
