#include "frontend/window/shell/window.h"

#include "core/base/str.h"
#include "core/os/system.h"
#include "frontend/window/common/habits.h"
#include "frontend/window/shell/layout.h"
#include "frontend/window/shell/opening.h"
#include "frontend/window/shell/recovery.h"

#include <stdlib.h>

#define WIDTH_FOR_PANEL 900.0F

/* A window that fills the screen is not the size to come back to. */
static Settings present_settings(const Shell *shell)
{
    Settings now = shell->services.launch.settings;
    bool fills =
        SDL_GetWindowFlags(shell->screen.window) & (SDL_WINDOW_MAXIMIZED | SDL_WINDOW_FULLSCREEN);
    now.speed = shell->tabs.current->speed;
    now.window_width = fills ? shell->at_start.window_width : (int64_t)shell->services.ui.window.w;
    now.window_height =
        fills ? shell->at_start.window_height : (int64_t)shell->services.ui.window.h;
    return now;
}

/* Somebody who has come with a file or a soup is not offered lessons. */
static void set_up_panel(Shell *shell, Habits habits)
{
    const Options *options = &shell->services.launch.options;
    bool is_newcomer = habits.is_first_launch && !options->word_count &&
                       !options->given[FLAG_RANDOM] && !options->given[FLAG_SOUP];
    shell->panel.is_open = is_newcomer || shell->services.ui.window.w >= WIDTH_FOR_PANEL;
    shell->panel.page = is_newcomer ? PAGE_RULE : habits.page % PAGE_COUNT;
    shell->panel.lesson = is_newcomer ? LESSON_OFFERED : LESSON_NONE;
}

bool window_open(Shell *shell, Error *error)
{
    Services *services = &shell->services;
    const Settings *settings = &services->launch.settings;
    Task task = messages_task(&services->messages);
    shell->tabs.services = services;
    shell->closing.tabs = shell->authoring.tabs = &shell->tabs;
    if (!launch_read_settings(&services->launch, &task)) {
        *error = task.error;
        return false;
    }
    Habits habits = habits_recall(&services->launch.file_settings, &services->launch.settings);
    if (!screen_open(&shell->screen, &services->ui, "Life",
                     (Point){(float)settings->window_width, (float)settings->window_height},
                     (float)settings->scale, error))
        return false;
    drop_listen();
    if (!services_start(services, &task)) {
        *error = task.error;
        return false;
    }
    if (!opening_start(&shell->tabs))
        return fail(error, "cannot start a game");

    shell->config = live_config_make(&shell->tabs, &shell->screen);
    shell->at_start = present_settings(shell);
    shell->font_search.ui = &services->ui;
    set_up_panel(shell, habits);
    recent_update(&services->recent, services->background, "");
    recovery_offer(&shell->tabs, false);
    return true;
}

static void keep_habits(const Shell *shell)
{
    Settings now = present_settings(shell);
    habits_keep(shell->services.background, &shell->services.launch.file_settings, &shell->at_start,
                &now, shell->panel.page);
}

void window_close(Shell *shell)
{
    if (shell->tabs.current)
        keep_habits(shell);
    tabs_end_games(&shell->tabs, !shell->closing.is_window_done);
    tabs_free(&shell->tabs);
    authoring_free(&shell->authoring);
    drop_clear(&shell->drop);
    services_stop(&shell->services);
    screen_close(&shell->screen, &shell->services.ui);
}

/* A paste waits for any copy that was asked for before it. */
static void take_clipboard(Shell *shell)
{
    if (!shell->use_clipboard || shell->services.copies_awaited)
        return;
    if (!shell->has_asked_clipboard)
        clipboard_ask(shell->services.clipboard);
    shell->has_asked_clipboard = true;
    char *text;
    Error error;
    if (!clipboard_take(shell->services.clipboard, &text, &error))
        return;
    if (text)
        shell->use_clipboard(&shell->tabs, text);
    else
        messages_post(&shell->services.messages, MESSAGE_WARNING, "%s", error.message);
    shell->use_clipboard = NULL;
    free(text);
}

void window_collect_news(Shell *shell)
{
    tabs_collect_news(&shell->tabs);
    background_deliver(shell->services.background);
    take_clipboard(shell);
    closing_go_on(&shell->closing);
    authoring_collect_news(&shell->authoring);
}

bool window_is_behind(Shell *shell)
{
    const Tab *tab = shell->tabs.current;
    return (session_is_behind(tab->session) && !tab_frame(tab)->busy.request) ||
           background_is_awaited(shell->services.background) || shell->use_clipboard ||
           closing_is_waiting(&shell->closing) || shell->services.dialogs.has_new_top;
}

static void run_pass(Shell *shell)
{
    Ui *ui = &shell->services.ui;
    ui->theme = shell->services.launch.settings.theme == THEME_LIGHT ? &light_theme : &dark_theme;
    ui->now = system_clock();
    screen_measure(&shell->screen, ui);
    ui_begin_pass(ui);
    layout_show(shell);
    ui_end_pass(ui);
    screen_follow_caret(&shell->screen, ui);
}

/* What comes from outside takes the place of whatever the player was being asked. */
static void interrupt(Shell *shell)
{
    dialogs_close_for(&shell->services.dialogs, NULL);
    closing_cancel(&shell->closing);
}

static void take_drop(Shell *shell, const SDL_Event *event)
{
    const Drop *drop = &shell->drop;
    Error error;
    if (!drop_take(&shell->drop, event, &error))
        return;
    interrupt(shell);
    if (drop->file_count)
        opening_files(&shell->tabs, drop->files, drop->file_count, NO_OVERRIDES);
    else if (drop->text)
        opening_text(&shell->tabs, drop->text);
    else
        messages_post(&shell->services.messages, MESSAGE_WARNING, "%s", error.message);
}

void window_handle(Shell *shell, const SDL_Event *event)
{
    if (event->type == SDL_QUIT) {
        interrupt(shell);
        closing_quit(&shell->closing);
    }
    take_drop(shell, event);
    if (screen_translate(&shell->screen, event, &shell->services.ui))
        run_pass(shell);
    window_collect_news(shell);
}

static void set_title(const Shell *shell)
{
    const Frame *frame = shell_frame(shell);
    char title[512];
    str_format(title, sizeof title, "%s%s - Life", frame->is_modified ? "*" : "",
               frame->path.text[0] ? path_name(frame->path.text) : "Untitled");
    if (frame->serial && strcmp(title, SDL_GetWindowTitle(shell->screen.window)) != 0)
        SDL_SetWindowTitle(shell->screen.window, title);
}

void window_draw(Shell *shell)
{
    window_collect_news(shell);
    screen_begin_picture(&shell->screen, &shell->services.ui);
    run_pass(shell);
    screen_end_picture(&shell->screen, &shell->services.ui);
    font_search_go_on(&shell->font_search, shell->services.background);
    tab_note_picture(shell->tabs.current);
    set_title(shell);
}
