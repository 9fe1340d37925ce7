/* Modal dialogs. One that opens while another is open lies over it, and only the topmost gets
 * input. Start from zeroes and a `ui`. */
#pragma once

#include "frontend/ui/field.h"
#include "frontend/ui/modal.h"

typedef struct Dialog Dialog;

typedef struct {
    Ui *ui;
    Dialog *top;
    bool has_new_top; /* which has not been shown, so Tab does not know its controls yet */
} Dialogs;

/* The state of a dialog is a struct that starts with a Dialog. */
typedef struct {
    size_t size;
    void (*show)(Dialog *dialog);
    void (*clean_up)(Dialog *dialog); /* optional */
} DialogKind;

struct Dialog {
    Dialogs *dialogs;
    Ui *ui;
    void *client;  /* whom it answers to */
    Error problem; /* with what was typed, or "" */

    /* Private. */
    const DialogKind *kind;
    Dialog *below;
    int focus;
    bool is_closed;
};

/* The new dialog's state, zeroed but for the Dialog; or NULL if there is no memory. */
void *dialog_open(Dialogs *dialogs, const DialogKind *kind, void *client);

/* Its state lasts until the end of the pass, so it may close first and then answer its client. */
void dialog_close(Dialog *dialog);

/* For a client that is going away; or, with NULL, all of them. Not from within a dialog's pass. */
void dialogs_close_for(Dialogs *dialogs, const void *client);

bool dialogs_are_open(const Dialogs *dialogs);
void dialogs_show(Dialogs *dialogs);

#define LABELLED_HEIGHT 56.0F

/* Puts a label at the top of a rectangle, and returns the rest. */
Rect dialog_label(const Dialog *dialog, Rect rect, const char *label);

/* A labelled field. Typing in it clears the problem. */
void dialog_field(Dialog *dialog, Rect rect, const char *label, Field *field);

void dialog_show_problem(const Dialog *dialog, Rect rect);
