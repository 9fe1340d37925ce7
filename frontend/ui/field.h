/* A line of text to edit, with a selection and the system's clipboard. */
#pragma once

#include "ui.h"

#include <stddef.h>

typedef struct {
    char text[1024];
    size_t caret, anchor; /* the selection lies between them */
    float scroll;
} Field;

/* Sets the text and selects its first `selected` bytes, or all if it has fewer. */
void field_set(Field *field, const char *text, size_t selected);

/* True if the text has changed. `name` also shows while the field is empty. */
bool field_edit(Ui *ui, Rect rect, const char *name, Field *field);
