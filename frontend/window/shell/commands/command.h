/* Something that the player can ask for: an action of core/actions, or a thing that only a window
 * does, with its place in the menus and its keys. */
#pragma once

#include "frontend/window/shell/shell.h"

/* In the order in which a beginner needs them, which is that of the help. */
typedef enum {
    MENU_NONE,
    MENU_SIMULATION,
    MENU_VIEW,
    MENU_RULE,
    MENU_GRID,
    MENU_EDIT,
    MENU_SELECTION,
    MENU_PASTING,
    MENU_DRAWING,
    MENU_FILE,
    MENU_TABS,
    MENU_HELP,
    MENU_RECENT,
    MENU_EXPORT,
    MENU_THIS_RULE,
    MENU_LEARN, /* in no menu, but on the card of a lesson */
    MENU_COUNT
} MenuId;

const char *menu_title(MenuId menu);

typedef struct {
    const char *name; /* it never changes; if an action has the same, the command is about that */
    MenuId menu;
    const char *label;
    const char *keys; /* as for ui_take_shortcut; the first is the one that is shown */
    const char *tip;
    bool starts_group;
    bool repeats;        /* while its key is held */
    bool is_for_any_tab; /* even a search, though its menu is about boards */

    /* With none of these, it sends its action, with the selection if that takes an area. */
    void (*on_shell)(Shell *shell);
    void (*on_tabs)(Tabs *tabs);
    void (*on_tab)(Tab *tab); /* which has a board */
    void (*adjust)(Shell *shell, int value);
    int value;

    /* All optional. It is enabled where both this and its action say so. */
    bool (*is_enabled)(const Shell *shell);
    bool (*is_checked)(const Shell *shell);
    bool (*can_adjust)(const Shell *shell, int value); /* those two, for one that adjusts */
    bool (*is_at)(const Shell *shell, int value);
    void (*relabel)(const Frame *frame, char *label, size_t size);

    /* A row without a name stands for a submenu, or for items that the program's state decides. */
    MenuId submenu;
    void (*choices)(Shell *shell, int menu);
} Command;

typedef struct {
    char text[48];
} CommandText;

CommandText command_label(const Command *command, const Shell *shell);

/* "Ctrl+Shift+S", or "". */
CommandText command_keys(const Command *command);

bool command_is_enabled(const Command *command, const Shell *shell);
bool command_is_checked(const Command *command, const Shell *shell);

/* Does nothing unless it is enabled. */
void command_run(const Command *command, Shell *shell);
