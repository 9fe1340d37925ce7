/* The dialogs, of which one at a time is open. */
#pragma once

#include "field.h"
#include "session.h"

typedef struct App App;

typedef struct {
    char name[256];
    bool is_folder;
    int64_t size;
} BrowserEntry;

typedef struct {
    bool is_saving, shows_all;
    Path folder;
    BrowserEntry *entries;
    size_t count, capacity;
    int selected; /* or -1 */
    float scroll;
    Path to_replace; /* set while the user is being asked about it */
} Browser;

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
    Field fields[2];
    int choice;
    float scroll;
    Error problem; /* with what was typed */
    Browser browser;
} Dialog;

/* Returns the new dialog's state, zeroed. */
Dialog *dialog_open(App *app, void (*show)(App *app));
void dialog_close(App *app);

/* Says what is wrong with the input, if anything is, beside the buttons. */
void dialog_show_problem(App *app, Rect rect);

void dialog_open_prompt(App *app, const Prompt *prompt, const char *text);

/* True if the notice is of a failure, and the prompt that led to it is back to show that. */
bool dialog_take_notice(App *app, const Notice *notice);

void dialog_open_enter_rule(App *app);
void dialog_open_new_rule(App *app);
void dialog_open_modules(App *app);
void dialog_open_load(App *app);
void dialog_open_save_as(App *app);
void dialog_open_grid_size(App *app);
void dialog_open_go_to(App *app);
void dialog_open_unsaved(App *app);
void dialog_open_lost_drawing(App *app);
void dialog_open_controls(App *app);
void dialog_open_about(App *app);
