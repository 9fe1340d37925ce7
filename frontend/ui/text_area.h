/* Paragraphs to read and edit, wrapped and scrolled. Start from zeroes. */
#pragma once

#include "frontend/ui/editing.h"

enum { TEXT_AREA_SIZE = 1 << 16, TEXT_AREA_LINES = 4096 };

typedef struct {
    char text[TEXT_AREA_SIZE];
    bool is_read_only;

    /* Private. */
    Selection selection;
    float scroll;
    uint64_t wrapped; /* a hash of the text and width that `starts` is for */
    size_t starts[TEXT_AREA_LINES + 1];
    int lines;
} TextArea;

void text_area_edit(Ui *ui, Rect rect, const char *name, TextArea *area);
