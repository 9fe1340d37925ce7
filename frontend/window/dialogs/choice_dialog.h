/* Asks which of the patterns in a file is wanted. */
#pragma once

#include "core/session/request.h"
#include "frontend/ui/dialog.h"

/* For a request that has opened one of them, and answered with the list, which this takes. `open`
 * gets the request's action and arguments, with another choice in them. */
void choice_dialog_open(Dialogs *dialogs, Request *request,
                        void (*open)(void *client, const char *action, const Value *arguments),
                        void *client);
