/* Rows to choose from, by pointer or with the arrow keys. Only those in view are drawn. */
#pragma once

#include "frontend/ui/ui.h"

typedef struct {
    int selected; /* or -1 */
    float scroll;
} List;

typedef struct {
    int count;
    float height;
    const char *if_empty;
    void (*draw)(void *context, int index, Rect row);
    void *context;
} Rows;

typedef enum { LIST_UNTOUCHED, LIST_MOVED, LIST_CLICKED, LIST_DOUBLE_CLICKED } ListEvent;

ListEvent list_show(Ui *ui, Rect rect, List *list, Rows rows);

/* Scrolls a row into view, in a list that is shown in `rect`. */
void list_reveal(List *list, Rect rect, float row_height, int index);
