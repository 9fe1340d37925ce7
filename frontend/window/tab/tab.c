#include "frontend/window/tab/tab.h"

#include "core/actions/actions.h"
#include "frontend/desktop/wake.h"

#include <stdlib.h>

/* What a hidden tab has to say starts with its name. */
static void say(const Tab *tab, MessageKind kind, const char *text)
{
    bool needs_name = !tab->is_shown && !strstr(text, tab_name(tab));
    messages_post(&tab->services->messages, kind, "%s%s%s", needs_name ? tab_name(tab) : "",
                  needs_name ? ": " : "", text);
}

static void warn(void *tab, const char *message)
{
    say(tab, MESSAGE_WARNING, message);
}

static void complete(void *context, const Request *request, bool is_dealt_with)
{
    Tab *tab = context;
    Role role = request->action->role;
    if (role == ROLE_EDITS || role == ROLE_PLAYS) /* the player has got going */
        messages_dismiss(&tab->services->messages, MESSAGE_HINT);
    if (request->outcome == REQUEST_FAILED && !is_dealt_with)
        say(tab, MESSAGE_ERROR, request->error.message);
    if (request->outcome == REQUEST_CANCELLED && tab->is_shown)
        say(tab, MESSAGE_INFO, "Cancelled");
}

static void take_after(Tab *tab, const Tab *model)
{
    tab_set_speed(tab, model ? model->speed : tab->services->launch.settings.speed);
    if (!model)
        return;
    tab_set_stopping(tab, model->stops_at_outlook);
    tab->editor.tool = model->editor.tool;
    tab->editor.brush = model->editor.brush;
    tab->canvas.camera.box = model->canvas.camera.box;
    memcpy(tab->canvas.switches, model->canvas.switches, sizeof tab->canvas.switches);
}

Tab *tab_new(Services *services, Game *game, const Tab *model)
{
    GameOptions options = {.stats = true, .interactive = true};
    Error error;
    error_set_memory(&error);
    Tab *tab = calloc(1, sizeof *tab);
    if (!tab)
        game_free(game);
    else if (game || (game = game_new(services->launch.runtime, options, &error)))
        tab->session =
            session_start(game, (SessionOwner){wake_window, warn, complete, tab}, &error);
    if (!tab || !tab->session) {
        messages_post(&services->messages, MESSAGE_ERROR, "%s", error.message);
        free(tab);
        return NULL;
    }
    tab->services = services;
    tab->canvas = canvas_make(&services->ui, tab->session);
    tab->editor = (Editor){&tab->canvas,       tab->session, &services->messages,
                           &services->dialogs, .brush = 1,   .selection = AREA_EMPTY};
    take_after(tab, model);
    return tab;
}

void tab_close_dialogs(Tab *tab)
{
    Dialogs *dialogs = &tab->services->dialogs;
    dialogs_close_for(dialogs, tab);
    dialogs_close_for(dialogs, &tab->editor);
    dialogs_close_for(dialogs, tab->session);
}

void tab_free(Tab *tab)
{
    session_finish(tab->session);
    tab_close_dialogs(tab);
    session_free(tab->session);
    preview_free(tab->editor.floating.preview);
    canvas_free(&tab->canvas);
    value_free(&tab->study);
    rule_release(tab->rule);
    free(tab);
}

const char *tab_name(const Tab *tab)
{
    const Frame *frame = tab_frame(tab);
    const char *own_name = notes_find(&frame->notes, NOTE_NAME);
    return frame->path.text[0] ? path_name(frame->path.text)
           : tab->label[0]     ? tab->label
           : own_name[0]       ? own_name
                               : "Untitled";
}

bool tab_is_unsaved(const Tab *tab)
{
    const Frame *frame = tab_frame(tab);
    return frame->has_drawing || (frame->is_modified && frame->path.text[0]);
}

bool tab_is_untouched(const Tab *tab)
{
    return !session_is_touched(tab->session) && !session_has_work_pending(tab->session) &&
           !tab_frame(tab)->is_modified;
}

static bool follow_rule(Tab *tab)
{
    Rule *old = tab->rule, *rule = tab_frame(tab)->rule;
    if (rule == old)
        return false;
    Messages *messages = &tab->services->messages;
    if (old && tab->is_shown && strcmp(old->name, rule->name) != 0)
        messages_post(messages, MESSAGE_INFO, "The rule is now %s", rule->name);
    else if (old && tab->is_shown && !rule_is_same(old, rule))
        messages_post(messages, MESSAGE_INFO, "Reloaded %s", rule->name);
    if (tab->editor.brush >= rule->states)
        tab->editor.brush = 1;
    tab->rule = rule_retain(rule);
    rule_release(old);
    return true;
}

bool tab_collect_news(Tab *tab)
{
    if (!session_take_frame(tab->session))
        return false;
    canvas_take_frame(&tab->canvas);
    tab->editor.selection = area_intersect(tab->editor.selection, grid_area(tab_frame(tab)->grid));
    bool has_new_rule = follow_rule(tab);
    session_deliver(tab->session);
    return has_new_rule;
}

void tab_begin_anew(Tab *tab)
{
    tab->label[0] = '\0';
    tab->editor.selection = AREA_EMPTY;
    value_free(&tab->study);
    canvas_fit(&tab->canvas);
}

void tab_show(Tab *tab)
{
    tab->is_shown = true;
    session_show(tab->session, canvas_view(&tab->canvas));
}

void tab_hide(Tab *tab)
{
    tab->is_shown = false;
    tab->editor.drag.button = 0;
    trails_clear(&tab->canvas.trails);
    session_hide(tab->session);
}

void tab_set_speed(Tab *tab, double speed)
{
    tab->speed = speed;
    action_send(tab->session, "play.speed", ARGS(ARG_REAL(speed)));
}

void tab_set_stopping(Tab *tab, bool stops_at_outlook)
{
    tab->stops_at_outlook = stops_at_outlook;
    action_send(tab->session, "play.stop_at_outlook", ARGS(ARG_NUMBER(stops_at_outlook)));
}

void tab_choose_rule(Tab *tab, const char *name, Then then)
{
    Grid grid = settings_grid(&tab->services->launch.settings);
    if (tab_frame(tab)->rule || session_has_work_pending(tab->session))
        action_ask(tab->session, "rule.set", ARGS(ARG_RULE_NAMED(name)), then);
    else
        action_ask(tab->session, "file.new", ARGS(ARG_RULE_NAMED(name), ARG_GRID(grid)), then);
}
