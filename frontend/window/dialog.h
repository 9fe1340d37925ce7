/* The dialogs, of which one at a time is open. */
#pragma once

#include "core/session/session.h"
#include "frontend/ui/field.h"

typedef struct App App;

/* A dialog that asks for one line. */
typedef struct {
    const char *title, *note, *label, *action;
    bool (*take)(App *app, const char *text, Error *problem);

    /* It opens again if the request that `take` sent fails. */
    bool may_come_back;
    RequestKind request;
} Prompt;

typedef struct {
    void (*show)(App *app); /* NULL when none is open */
    const Prompt *prompt;   /* these two outlast a prompt that may come back */
    Field fields[3];
    int choices[2];
    float scroll;
    Error problem; /* with what was typed */
    void *own;     /* the state of a dialog that has more */
    void (*clean_up)(void *own);
} Dialog;

/* Returns the new dialog's state, zeroed. */
Dialog *dialog_open(App *app, void (*show)(App *app));
void dialog_close(App *app);

/* The same with zeroed state of its own, which it returns, or NULL. `clean_up` is optional. */
void *dialog_open_with(App *app, void (*show)(App *app), size_t size, void (*clean_up)(void *own));

#define LABELLED_HEIGHT 56.0F

/* Puts a label at the top of a rectangle, and returns the rest. */
Rect dialog_label(App *app, Rect rect, const char *label);
void dialog_field(App *app, Rect rect, const char *label, Field *field);

/* Says what is wrong with the input, if anything is, beside the buttons. */
void dialog_show_problem(App *app, Rect rect);

void dialog_open_prompt(App *app, const Prompt *prompt, const char *text);

/* True if the notice is of a failure, and the prompt that led to it is back to show that. */
bool dialog_take_notice(App *app, const Notice *notice);

void dialog_open_enter_rule(App *app);
void dialog_open_new_rule(App *app);
void dialog_open_modules(App *app);
void dialog_open_soup(App *app);
void dialog_open_library(App *app);
void dialog_open_search(App *app);
void dialog_open_identity(App *app, Answer *answer); /* takes its identity */
void dialog_open_grow_grid(App *app);
void dialog_open_notes(App *app);
void dialog_open_missing_rule(App *app, const char *cause);
bool dialog_offer_recovery(App *app); /* false if there is nothing to offer */
void dialog_open_grid_size(App *app);
void dialog_open_go_to(App *app);
void dialog_open_unsaved(App *app);
void dialog_open_lost_drawing(App *app);
void dialog_open_controls(App *app);
void dialog_open_about(App *app);
