#include "frontend/window/layout.h"

#include "frontend/window/canvas.h"
#include "frontend/window/commands.h"
#include "frontend/window/gestures.h"
#include "frontend/window/menu_bar.h"
#include "frontend/window/selection.h"
#include "frontend/window/stats_panel.h"
#include "frontend/window/status_bar.h"
#include "frontend/window/timeline_bar.h"
#include "frontend/window/toolbar.h"

#define MENU_HEIGHT 31.0F
#define TIMELINE_HEIGHT 38.0F
#define STATUS_HEIGHT 27.0F
#define STATS_WIDTH 275.0F

/* Takes a panel and its border off one side of the window. */
static Rect cut_panel(const Ui *ui, Rect *rest, Rect (*cut)(Rect *rect, float size), float size)
{
    Rect panel = cut(rest, size);
    paint_rect(&ui->painter, panel, ui->theme->panel);
    paint_rect(&ui->painter, cut(rest, 1), ui->theme->border);
    return panel;
}

static void take_escape(App *app)
{
    if (!ui_take_key(&app->ui, SDLK_ESCAPE, 0))
        return;
    messages_dismiss(&app->messages, MESSAGE_STANDING);
    session_cancel(app->session);
    app->drag.button = 0;
    if (!app->frame->busy)
        selection_drop(app);
    if (app->frame->is_hyperspeed)
        app_send(app, (Request){.kind = REQUEST_TOGGLE_RUNNING});
}

void layout_show(App *app)
{
    Ui *ui = &app->ui;
    void (*dialog)(App * app) = app->dialog.show;
    Rect canvas = ui->window;
    Rect menus = cut_panel(ui, &canvas, rect_cut_top, MENU_HEIGHT);
    Rect toolbar = cut_panel(ui, &canvas, rect_cut_top, toolbar_height(app));
    Rect status = cut_panel(ui, &canvas, rect_cut_bottom, STATUS_HEIGHT);

    ui->is_blocked = dialog || app->menu_state.depth;
    if (app->switches[SHOW_STATS])
        stats_panel_show(app, cut_panel(ui, &canvas, rect_cut_right, STATS_WIDTH));
    timeline_bar_show(app, cut_panel(ui, &canvas, rect_cut_bottom, TIMELINE_HEIGHT));
    canvas_draw(app, canvas);
    toolbar_show(app, toolbar);
    status_bar_show(app, status);
    messages_show(ui, &app->messages, canvas);
    gestures_take_input(app, canvas);
    take_escape(app);

    ui->is_blocked = dialog != NULL;
    menu_bar_show(app, menus);
    commands_take_key(app);

    ui->is_blocked = false;
    if (dialog)
        dialog(app);
}
