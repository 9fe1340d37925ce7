/* A value that is shown as a button, and turns into a field when it is clicked. So it can lie
 * beside things that take keys, as a field in a dialog cannot. */
#pragma once

#include "frontend/ui/field.h"

/* Which of several is being edited, if any. Start from zeroes, which also ends the editing. */
typedef struct {
    uint64_t editing;
    Field field;
} InlineEditor;

/* Returns what was typed, once Enter, Tab, a command or a click elsewhere has ended that, and
 * otherwise NULL. Esc drops it. `name` tells it from the others. */
const char *inline_field(Ui *ui, Rect rect, const char *name, const char *value,
                         InlineEditor *editor);
