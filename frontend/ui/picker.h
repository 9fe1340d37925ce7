/* A button that drops down a list to choose from. */
#pragma once

#include "frontend/ui/dialog.h"

typedef struct {
    char label[80], note[16];
} PickerRow;

/* True if it was pressed, and the list is due. */
bool picker_button(Ui *ui, Rect rect, const char *label, bool is_set);

/* Under the button. It takes `rows`, which are from malloc. Unless it is dismissed, it calls `take`
 * with the row that is chosen. */
typedef void PickerTake(void *client, int index, const char *label);

void picker_open(Dialogs *dialogs, Rect button, PickerRow *rows, int count, int chosen,
                 PickerTake *take, void *client);
