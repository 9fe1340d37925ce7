/* Buttons, sliders and the like. */
#pragma once

#include "frontend/ui/ui.h"

typedef enum {
    ICON_NONE,
    ICON_PLAY,
    ICON_STOP,
    ICON_CHECK,
    ICON_ONWARD,
    ICON_UP,
    ICON_DOWN,
    ICON_CLOSE,
    ICON_PLUS,
    ICON_MINUS,
    ICON_FOLDER,
    ICON_FILE
} Icon;

/* Drawn as shapes, about 14 points wide, because fonts lack some of them. */
void icon_draw(const Painter *painter, Icon icon, Point centre, Color color);

typedef struct {
    const char *label, *tip; /* one without a label needs a tip */
    Icon icon;
    bool is_primary, is_chosen, is_disabled;
    bool is_flat;     /* no background of its own, as one of a row of choices */
    bool takes_focus; /* in a dialog */
} ButtonLook;

float button_width(const Ui *ui, const char *label);
bool button(Ui *ui, Rect rect, ButtonLook look);

/* True if it was clicked. */
bool checkbox(Ui *ui, Rect rect, const char *label, bool is_checked);

/* One of a few labels, side by side. True if another was chosen. */
bool segments(Ui *ui, Rect rect, const char *const labels[], int count, int *chosen);

/* The same in a dialog, where it takes the focus and the arrow keys. */
bool choice_row(Ui *ui, Rect rect, const char *const labels[], int count, int *chosen);

/* A position from 0 to `last`. True if it has moved. */
bool slider(Ui *ui, const char *name, Rect rect, int last, int *position);

/* `share` is from 0 to 1, or negative if it is not known. */
void meter(Ui *ui, Rect rect, double share, Color color);

/* Scrolls content that is taller than `view`, by the wheel and by a bar at the right. */
void scroller(Ui *ui, const char *name, Rect view, float content_height, float *offset);

/* The same for content whose height is known only once it has been laid out, by cutting from the
 * top of `rest` between these two calls. The bar lies just outside the view. */
typedef struct {
    Rect rest, view;
    float *offset;
    Painter whole;
    bool was_blocked;
} Scroll;

Scroll scroll_begin(Ui *ui, Rect view, float *offset);
void scroll_end(Ui *ui, const Scroll *scroll);
