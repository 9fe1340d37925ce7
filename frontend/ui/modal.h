/* The frame of a dialog: a card over the dimmed window, with a title and a row of buttons. */
#pragma once

#include "frontend/ui/ui.h"

#define MODAL_PADDING 22.0F

/* Room for the content is as asked, or less in a small window. */
typedef struct {
    Rect content, buttons;
} Modal;

Modal modal_begin(Ui *ui, const char *title, float width, float height);

/* The width that modal_begin will give, for wrapping text beforehand. */
float modal_width(const Ui *ui, float wanted);

/* A dialog whose content is a paragraph. */
Modal modal_say(Ui *ui, const char *title, float width, const char *text);

enum { NO_ANSWER = -1 };

/* The index of the button that was used, or NO_ANSWER. They are laid out from the right. Enter is
 * the first, unless another has the focus, and Esc is the last. */
int modal_buttons(Ui *ui, Modal modal, const char *const labels[], int count);

/* The same with a bit set for each that is disabled. */
int modal_buttons_but(Ui *ui, Modal modal, const char *const labels[], int count,
                      unsigned disabled);
