/* An immediate-mode interface that knows nothing of Life.
 *
 * The program describes its whole window in a pass: once for each input, with nothing drawn, and
 * once to draw. A widget is a call that lays itself out, takes the input if that is meant for it,
 * and says what happened. So no click or key is ever lost between two frames. */
#pragma once

#include "frontend/desktop/clipboard.h"
#include "frontend/ui/fonts.h"
#include "frontend/ui/keys.h"
#include "frontend/ui/theme.h"

#include <stddef.h>

typedef enum {
    INPUT_NONE,
    INPUT_MOVE,
    INPUT_PRESS,
    INPUT_RELEASE,
    INPUT_WHEEL,
    INPUT_KEY,
    INPUT_TEXT
} InputKind;
typedef enum { BUTTON_LEFT = 1, BUTTON_MIDDLE, BUTTON_RIGHT } Button;

typedef struct {
    InputKind kind;
    Button button;
    int clicks;
    Point wheel; /* in notches; up and right are positive */
    SDL_Keycode key;
    int modifiers;
    bool is_repeat;
    char text[32];
} Input;

typedef struct {
    Painter painter;
    Fonts *fonts;
    Clipboard *clipboard; /* for text fields, which cannot copy or paste without it */
    const Theme *theme;
    Rect window;
    double now;

    Input input;
    bool key_is_spent;     /* the key that is down was a shortcut, so it does not also type */
    char composition[256]; /* what an input method has in hand, and has yet to type */
    Rect caret;            /* of the field that has the focus; without one it has no height */
    Point pointer;
    bool is_blocked; /* what is being described lies under a menu or a dialog */

    uint64_t held;    /* the widget that the left button went down on */
    bool is_released; /* and it comes up in this pass */
    int focus, focus_count;
    double wake_at; /* when the picture will change by itself, or 0 */

    struct {
        uint64_t owner, last_owner;
        double since;
        Rect anchor;
        bool is_beside;
        char text[256];
    } tip;
} Ui;

void ui_begin_pass(Ui *ui);

/* Draws the tooltip and the composition, over everything else. */
void ui_end_pass(Ui *ui);

/* Asks for another picture at some time. */
void ui_wake_at(Ui *ui, double time);

/* These say whether the input is of some kind and not blocked, and if so use it up. */
bool ui_take(Ui *ui, InputKind kind);
bool ui_take_key(Ui *ui, SDL_Keycode key, int modifiers);

/* Takes a key if it is among those named, with a space between them: "Ctrl+Y Ctrl+Shift+Z". A sign
 * also counts if it is typed, with whatever keys the layout needs for it. */
bool ui_take_shortcut(Ui *ui, const char *shortcuts);

bool ui_is_over(const Ui *ui, Rect rect);

typedef struct {
    bool is_hovered, is_held, was_pressed, was_clicked;
} Touch;

/* What the pointer does to a widget. `name` tells it from the others on the screen. */
Touch ui_touch(Ui *ui, const char *name, Rect rect);

/* Shows a tip once the pointer has rested on a rectangle. A later one, even "", takes its place. */
void ui_tip(Ui *ui, Rect rect, const char *text);

/* The same at its right if there is room, so that a row of a list does not hide the next. */
void ui_tip_beside(Ui *ui, Rect rect, const char *text);

/* Takes the next place in the order that Tab follows. `grab` moves the focus there. */
bool ui_focusable(Ui *ui, bool grab);

/* Due at the place of a field that comes and goes, so that a later one does not lose the focus. */
void ui_keep_focus(Ui *ui, bool is_shown, bool *was_shown);

typedef enum { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Align;

float ui_text_width(const Ui *ui, Font font, const char *text);

/* One line, shortened with an ellipsis if it must be. */
void ui_text(const Ui *ui, Rect rect, Font font, Align align, Color color, const char *text);

#define LINE_HEIGHT 19.0F

/* How many bytes of the text go on a line of this width. */
size_t ui_wrap(const Ui *ui, const char *text, float width);

/* Wraps at the rectangle's width, and returns the height that it needs. With a rectangle that has
 * no height, it only measures. */
float ui_paragraph(const Ui *ui, Rect rect, Color color, const char *text);

/* The background of something that floats above the window. */
void ui_popup(const Ui *ui, Rect rect);

/* And of something to type in or choose from. */
void ui_well(const Ui *ui, Rect rect, bool has_focus);

/* Draws the caret of the field that has the focus, which is where an input method composes. */
void ui_caret(Ui *ui, const Painter *painter, Rect rect);
