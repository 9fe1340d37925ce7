/* The dialogs that explain. */
#pragma once

#include "core/rule/rule.h"
#include "frontend/ui/dialog.h"

/* A line of the table of controls. A heading has no `how`. */
typedef struct {
    const char *what;
    char how[32];
} Control;

enum { MAX_CONTROLS = 128 };

/* The keys follow what the pointer does. `rule` may be NULL. */
void help_dialog_open(Dialogs *dialogs, Rule *rule, const Control *keys, int count);

void help_dialog_open_about(Dialogs *dialogs);
