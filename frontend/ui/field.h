/* A line of text to edit, with a selection and the system's clipboard. */
#pragma once

#include "frontend/ui/editing.h"

typedef struct {
    char text[1024];
    Selection selection;
    float scroll;
} Field;

/* Sets the text and selects it. */
void field_set(Field *field, const char *text);

/* True if the text has changed. `name` also shows while the field is empty. */
bool field_edit(Ui *ui, Rect rect, const char *name, Field *field);
