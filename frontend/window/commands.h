/* Everything that the player can ask for by name. The menus, the toolbar, the keyboard and the help
 * are all made from this one table. */
#pragma once

#include "frontend/window/app.h"

typedef struct {
    SDL_Keycode key;
    int modifiers;
} Shortcut;

typedef struct Command {
    const char *menu, *label, *tip;
    Shortcut keys[3]; /* the first is the one that is shown */
    bool starts_group;
    bool repeats; /* while its key is held */

    /* A command calls `run`; or `adjust` with its value; or, with neither, sends the game a
     * `request` for the selected area. */
    RequestKind request;
    void (*run)(App *app);
    void (*adjust)(App *app, int value);
    int value;

    /* All optional. */
    bool (*is_enabled)(const App *app);
    bool (*is_checked)(const App *app, int value);
    const char *(*live_label)(const App *app);

    /* A row without a label stands for a submenu, or for items that the program's state decides. */
    const char *submenu;
    void (*choices)(App *app, int menu);
} Command;

/* NULL past the end. */
const Command *command_at(int index);

/* The label must be one in the table. */
const Command *command_named(const char *label);

const char *command_label(const Command *command, const App *app);
bool command_is_enabled(const Command *command, const App *app);
bool command_is_checked(const Command *command, const App *app);
void command_run(const Command *command, App *app);

/* "Ctrl+Shift+S", or "". */
void command_describe_keys(const Command *command, char *text, size_t size);

/* Runs the command whose shortcut is the current input. */
void commands_take_key(App *app);
