#include "frontend/window/shell/layout.h"

#include "frontend/window/board/gestures.h"
#include "frontend/window/board/highlights.h"
#include "frontend/window/board/legends.h"
#include "frontend/window/board/overlays.h"
#include "frontend/window/panels/paste_bar.h"
#include "frontend/window/panels/status_bar.h"
#include "frontend/window/search/search_bar.h"
#include "frontend/window/shell/commands/commands.h"
#include "frontend/window/shell/draw_options.h"
#include "frontend/window/shell/menu_bar.h"
#include "frontend/window/shell/searching.h"
#include "frontend/window/shell/toolbar.h"
#include "frontend/window/tab/playing.h"

#include <math.h>

#define MENU_HEIGHT 32.0F
#define TIMELINE_HEIGHT 36.0F
#define STATUS_HEIGHT 27.0F
#define PANEL_WIDTH 302.0F
#define PANEL_SHARE 0.37F /* of a small window */

/* Takes a panel off one side of the window, and then a border, if it has one. */
static Rect cut_panel(const Ui *ui, Rect *rest, Rect (*cut)(Rect *rect, float size), float size,
                      float border)
{
    Rect panel = cut(rest, size);
    paint_rect(&ui->painter, panel, ui->theme->panel);
    paint_rect(&ui->painter, cut(rest, border), ui->theme->border);
    return panel;
}

static void run_named(Shell *shell, const char *name)
{
    if (name)
        command_run(command_named(name), shell);
}

static float panel_width(const Ui *ui)
{
    return MIN(PANEL_WIDTH, floorf(PANEL_SHARE * ui->window.w));
}

static void show_search(Shell *shell, Rect rest)
{
    Ui *ui = &shell->services.ui;
    SearchLayout layout = {.bar = cut_panel(ui, &rest, rect_cut_top, SEARCH_BAR_HEIGHT, 1)};
    layout.status = cut_panel(ui, &rest, rect_cut_bottom, STATUS_HEIGHT, 1);
    layout.panel = cut_panel(ui, &rest, rect_cut_right, panel_width(ui), 1);
    layout.body = rest;
    run_named(shell, searching_show(&shell->tabs, layout));
}

static void show_board(Tab *tab, Rect rect, const SidePanel *panel)
{
    canvas_draw(&tab->canvas, rect);
    if (tab->chosen_object && panel->is_open && panel->page == PAGE_OBJECTS)
        highlights_draw(&tab->canvas, rect, tab_findings(tab), tab->chosen_object);
    if (tab_names_objects(tab))
        name_tags_show(&tab->name_tags, &tab->canvas, rect, tab->services);
    overlays_show(&tab->editor, rect);
    legends_draw(&tab->canvas, rect, !panel->is_open);
}

static void show_tab(Shell *shell, Rect rest)
{
    Ui *ui = &shell->services.ui;
    Rect toolbar = cut_panel(ui, &rest, rect_cut_top, toolbar_height(ui), 1);
    Rect status = cut_panel(ui, &rest, rect_cut_bottom, STATUS_HEIGHT, 1);
    Tab *tab = shell->tabs.current;
    palette_make(&tab->canvas.palette, ui->theme, &shell->services.launch.settings,
                 tab_frame(tab)->rule);
    tab->canvas.always_probes = shell->panel.is_open && shell->panel.page == PAGE_RULE;
    const char *wish = NULL;
    if (shell->panel.is_open)
        wish = side_panel_show(&shell->panel, tab,
                               cut_panel(ui, &rest, rect_cut_right, panel_width(ui), 1),
                               shell->authoring.source);
    Rect strip = cut_panel(ui, &rest, rect_cut_bottom, TIMELINE_HEIGHT, 0);
    if (tab->editor.floating.floats)
        paste_bar_show(&tab->editor, strip);
    else
        timeline_bar_show(ui, strip, tab->session, &tab->scrub);
    show_board(tab, rest, &shell->panel);
    status_bar_show(&tab->editor, status);
    toolbar_show(shell, toolbar);
    const char *offer = messages_show(ui, &shell->services.messages, rest);
    gestures_take_input(&tab->editor, rest);
    if (ui_take_key(ui, SDLK_ESCAPE, 0)) {
        messages_dismiss(&shell->services.messages, MESSAGE_STANDING);
        closing_cancel(&shell->closing);
        playing_interrupt(tab);
    }
    run_named(shell, wish ? wish : offer);
}

void layout_show(Shell *shell)
{
    Ui *ui = &shell->services.ui;
    bool has_dialog = dialogs_are_open(&shell->services.dialogs);
    if (has_dialog)
        shell->menu_state.depth = 0;
    Rect rest = ui->window, menus = cut_panel(ui, &rest, rect_cut_top, MENU_HEIGHT, 0);

    bool is_covered = ui->is_blocked = has_dialog || shell->menu_state.depth;
    ui->is_blocked |= draw_options_take_input(shell);
    Rect tabs = rect_cut_top(&rest, TAB_BAR_HEIGHT);
    /* First, so that a value that is being typed goes to this tab. */
    (shell->tabs.current->search ? show_search : show_tab)(shell, rest);
    ui->is_blocked = is_covered;
    draw_options_show(shell);
    TabWish wish = tab_bar_show(&shell->tab_bar, &shell->tabs, tabs);
    if (wish.to_close)
        closing_close(&shell->closing, wish.to_close);
    run_named(shell, wish.command);

    ui->is_blocked = has_dialog;
    menu_bar_show(shell, menus);
    commands_take_key(shell);

    ui->is_blocked = false;
    if (has_dialog)
        dialogs_show(&shell->services.dialogs);
}
