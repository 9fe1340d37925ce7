/* Asks for the name and the kind of a new rule. */
#pragma once

#include "core/rule/build/rule_template.h"
#include "frontend/ui/dialog.h"

/* The name is one that will do for a rule. */
typedef void TakeTemplate(void *client, const RuleTemplate *template, const char *name);

void template_dialog_open(Dialogs *dialogs, TakeTemplate *take, void *client);
