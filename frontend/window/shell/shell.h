/* The window around the tabs. Only the files that put the whole together see this: the commands,
 * the menus, the toolbar, the layout and the loop. Everything else is handed its own part. */
#pragma once

#include "frontend/desktop/drop.h"
#include "frontend/ui/menu.h"
#include "frontend/window/common/font_search.h"
#include "frontend/window/dialogs/library_dialog.h"
#include "frontend/window/shell/authoring.h"
#include "frontend/window/shell/closing.h"
#include "frontend/window/shell/live_config.h"
#include "frontend/window/shell/side_panel.h"
#include "frontend/window/shell/tab_bar.h"

typedef struct {
    InlineEditor step;
    uint64_t step_owner; /* `last_chosen` of the tab for which it is being typed */
    bool shows_drawing;  /* what lies behind the Draw button */
    Rect draw_button;
} Toolbar;

typedef struct {
    Services services;
    Screen screen;
    FontSearch font_search;
    Tabs tabs;

    Closing closing;
    Authoring authoring;
    LiveConfig config;
    Settings at_start; /* to tell what the player has changed, which is then remembered */

    Menus menus;
    MenuState menu_state;
    TabBar tab_bar;
    Toolbar toolbar;
    SidePanel panel;
    LibraryPlace library_place;

    Drop drop;
    void (*use_clipboard)(Tabs *tabs, const char *text); /* NULL unless its text is awaited */
    bool has_asked_clipboard;
} Shell;

static inline const Frame *shell_frame(const Shell *shell)
{
    return tab_frame(shell->tabs.current);
}
