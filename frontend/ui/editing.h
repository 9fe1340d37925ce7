/* Text with a caret and a selection, and the keys that change it. */
#pragma once

#include "frontend/ui/ui.h"

#include <stddef.h>

typedef struct {
    size_t caret, anchor; /* the selection lies between them */
    bool awaits_paste;
} Selection;

typedef struct {
    char *text;
    size_t size;
    Selection *selection;
    bool has_lines; /* otherwise only the first line of a paste goes in */
} Editing;

/* Typing, deleting, Left and Right, and the clipboard. A paste lands in a later pass. */
void editing_take_keys(Ui *ui, Editing editing);

/* Does nothing if there is no room. */
void editing_replace(Editing editing, const char *text);

/* With Shift held, this extends the selection. */
void editing_move(const Ui *ui, Selection *selection, size_t offset);

/* In the first `length` bytes of a line: the width up to an offset, and the reverse. */
float editing_width(const Ui *ui, const char *line, size_t offset);
size_t editing_offset_at(const Ui *ui, const char *line, size_t length, float x);
