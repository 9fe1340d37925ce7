/* Everything that can be asked of a game, by name. Menus, keys, dialogs and tests all go through
 * here. Each group of the table is a file, in which an action is a row and a function. */
#pragma once

#include "core/session/session.h"

/* NULL past the end, or if there is none of that name. */
const Action *action_at(int index);
const Action *action_named(const char *name);

/* session_send by name. A name that no action has completes as a failure. */
RequestId action_ask(Session *session, const char *name, const Value *arguments, Then then);

/* The same where nothing follows but the owner's usual response. */
RequestId action_send(Session *session, const char *name, const Value *arguments);
