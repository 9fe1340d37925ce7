/* A dialog that asks for one line. */
#pragma once

#include "frontend/ui/dialog.h"

typedef struct {
    const char *title, *note, *label, *action;

    /* The text is trimmed. False keeps the dialog open, to show the problem. */
    bool (*take)(void *client, const char *text, Error *problem);
} Prompt;

/* The prompt must last. `problem` is what was wrong with this text the last time, or "". */
void prompt_open(Dialogs *dialogs, const Prompt *prompt, void *client, const char *text,
                 const char *problem);
