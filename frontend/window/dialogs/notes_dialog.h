/* Reading and editing a pattern's name, author and comments. */
#pragma once

#include "core/session/session.h"
#include "frontend/ui/dialog.h"

void notes_dialog_open(Dialogs *dialogs, Session *session, Budget *budget);
