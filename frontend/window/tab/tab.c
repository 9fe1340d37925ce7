#include "frontend/window/tab/tab.h"

#include "core/actions/actions.h"
#include "core/base/str.h"
#include "frontend/desktop/wake.h"

#include <stdlib.h>

#define UNTITLED "Untitled"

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
    messages_sign(&((Tab *)tab)->services->messages, tab);
}

static void update_name(Tab *tab)
{
    const Frame *frame = tab_frame(tab);
    const char *own_name = notes_find(&frame->notes, NOTE_NAME);
    const char *name = frame->path.text[0] ? path_name(frame->path.text)
                       : tab->label[0]     ? tab->label
                       : own_name[0]       ? own_name
                                           : UNTITLED;
    uint64_t named_for = str_hash_more(str_hash(frame->path.text), name, strlen(name));
    if (named_for == tab->named_for)
        return;
    str_copy(tab->name, sizeof tab->label, name);
    tab->plain_length = strlen(tab->name);
    tab->named_for = named_for;
    tab->is_newly_named = true;
}

static void complete(void *context, const Request *request, bool is_dealt_with)
{
    Tab *tab = context;
    Role role = request->action->role;
    if (role & (ROLE_EDITS | ROLE_PLAYS)) /* the player has got going */
        messages_dismiss(&tab->services->messages, MESSAGE_HINT);
    if (strcmp(request->action->name, "edit.notes") == 0 &&
        *notes_find(&tab_frame(tab)->notes, NOTE_NAME))
        tab_set_label(tab, "");
    if (request->outcome == REQUEST_FAILED && !is_dealt_with)
        say(tab, MESSAGE_ERROR, request->error.message);
    if (request->outcome == REQUEST_CANCELLED && !is_dealt_with && tab->is_shown)
        say(tab, MESSAGE_INFO, "Cancelled");
}

static void take_after(Tab *tab, const Tab *model)
{
    tab_set_speed(tab, model ? model->speed : tab->services->launch.settings.speed);
    if (!model)
        return;
    tab_set_stopping(tab, model->stops_at_outlook);
    tab->soup = model->soup;
    tab->editor.tool = model->editor.tool;
    tab->editor.brush = model->editor.brush;
    tab->editor.drawing = model->editor.drawing;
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
    tab->step = 1;
    tab->canvas = canvas_make(&services->ui, tab->session);
    tab->editor =
        (Editor){&tab->canvas, tab->session,      &services->messages,    &services->dialogs,
                 .brush = 1,   .drawing.size = 1, .selection = AREA_EMPTY};
    update_name(tab);
    take_after(tab, model);
    return tab;
}

void tab_close_dialogs(Tab *tab)
{
    Dialogs *dialogs = &tab->services->dialogs;
    dialogs_close_for(dialogs, tab);
    dialogs_close_for(dialogs, &tab->editor);
    dialogs_close_for(dialogs, tab->session);
    if (tab->search)
        dialogs_close_for(dialogs, tab->search);
}

void tab_free(Tab *tab)
{
    session_finish(tab->session);
    tab_close_dialogs(tab);
    session_free(tab->session);
    preview_free(tab->editor.floating.preview);
    canvas_free(&tab->canvas);
    tab_drop_findings(tab);
    name_tags_free(&tab->name_tags, tab->services);
    search_tab_free(tab->search);
    rule_release(tab->rule);
    free(tab);
}

void tab_drop_findings(Tab *tab)
{
    value_free(&tab->findings);
    tab->chosen_object = NULL;
}

const char *tab_name(const Tab *tab)
{
    return tab->name;
}

static const char *best_name(const Tab *tab)
{
    const Frame *frame = tab_frame(tab);
    if (tab->label[0] || *notes_find(&frame->notes, NOTE_NAME))
        return tab_name(tab);
    if (tab->topic[0])
        return tab->topic;
    bool is_usual = !frame->rule || strcmp(frame->rule->bare_notation, DEFAULT_RULE) == 0;
    return is_usual ? tab_name(tab) : frame->rule->name;
}

Path tab_stem(const Tab *tab)
{
    const char *path = tab_frame(tab)->path.text;
    Path stem = path_of(path[0] ? path_name(path) : best_name(tab));
    if (str_ends_with_nocase(stem.text, ".gz"))
        *strrchr(stem.text, '.') = '\0';
    if (strchr(stem.text, '.') && pattern_is_known_name(stem.text))
        *strrchr(stem.text, '.') = '\0';
    for (char *at = stem.text; !path[0] && (at = strpbrk(at, "/\\:*?\"<>|"));)
        *at = '-';
    return stem;
}

void tab_set_label(Tab *tab, const char *label)
{
    str_copy(tab->label, sizeof tab->label, label);
    update_name(tab);
}

void tab_set_suffix(Tab *tab, const char *suffix)
{
    str_copy(tab->name + tab->plain_length, sizeof tab->name - tab->plain_length, suffix);
}

bool tab_is_unsaved(const Tab *tab)
{
    const Frame *frame = tab_frame(tab);
    return !tab->search && (frame->has_drawing || (frame->is_modified && frame->path.text[0]));
}

bool tab_is_untouched(const Tab *tab)
{
    return !tab->search && !tab->holds_find && !session_is_touched(tab->session) &&
           !session_awaits(tab->session, ~(unsigned)ROLE_ADJUSTS) && !tab_frame(tab)->is_modified;
}

static void offer_to_deal(Tab *tab)
{
    const Frame *frame = tab_frame(tab);
    Messages *messages = &tab->services->messages;
    if (!frame->has_counts || frame->counts.population < 2 ||
        frame->counts.states[1] != frame->counts.population)
        return;
    messages_post(messages, MESSAGE_HINT, "All these cells are %s, so they play as one species.",
                  frame->rule->state_names[1]);
    messages_offer(messages, "Deal Out the Species", "rule.deal_species");
    messages_sign(messages, &tab->rule);
}

static bool follow_rule(Tab *tab)
{
    Rule *old = tab->rule, *rule = tab_frame(tab)->rule;
    if (rule == old)
        return false;
    Messages *messages = &tab->services->messages;
    if (old && tab->is_shown && strcmp(old->name, rule->name) != 0)
        messages_post(messages, MESSAGE_INFO, "The rule is now %s", rule->name);
    else if (old && tab->is_shown && strcmp(old->notation, rule->notation) == 0 &&
             !rule_is_same(old, rule))
        messages_post(messages, MESSAGE_INFO, "Reloaded %s", rule->name);
    if (old && strcmp(old->name, rule->name) != 0)
        memset(tab->soup.weights, 0, sizeof tab->soup.weights);
    if (rule->traits.is_shades && !(old && old->traits.is_shades))
        tab->editor.brush = (uint8_t)(rule->states - 1);
    if (tab->editor.brush >= rule->states)
        tab->editor.brush = 1;
    Error error;
    if (!canvas_take_rule(&tab->canvas, rule, &error))
        messages_post(messages, MESSAGE_WARNING, "%s, so the icons are left out", error.message);
    tab->rule = rule_retain(rule);
    rule_release(old);
    return true;
}

bool tab_collect_news(Tab *tab)
{
    if (!session_take_frame(tab->session))
        return false;
    update_name(tab);
    canvas_take_frame(&tab->canvas);
    tab->editor.selection = area_intersect(tab->editor.selection, grid_area(tab_frame(tab)->grid));
    bool had_one_species = tab->rule && !tab->rule->has_species, has_new_rule = follow_rule(tab);
    session_deliver(tab->session); /* first, as an edit's completion dismisses hints */
    if (has_new_rule && had_one_species && tab->rule->has_species && tab->is_shown)
        offer_to_deal(tab);
    return has_new_rule;
}

void tab_begin_anew(Tab *tab)
{
    tab_set_label(tab, "");
    tab->topic[0] = '\0';
    tab->editor.selection = AREA_EMPTY;
    tab->is_introduction = false;
    tab_drop_findings(tab);
    canvas_fit(&tab->canvas);
}

void tab_show(Tab *tab)
{
    tab->is_shown = true;
}

void tab_note_picture(Tab *tab)
{
    View view = canvas_view(&tab->canvas);
    view.with_selection = !area_is_empty(tab->editor.selection);
    view.selection = tab->editor.selection;
    session_show(tab->session, view);
}

void tab_hide(Tab *tab)
{
    tab->is_shown = false;
    messages_withdraw(&tab->services->messages, &tab->rule); /* the offer to deal */
    tab->editor.drag.button = 0;
    trails_clear(&tab->canvas.trails);
    session_hide(tab->session);
}

Soup tab_soup(const Tab *tab)
{
    Soup soup = settings_soup(&tab->services->launch.settings, tab_frame(tab)->grid, 0);
    soup.symmetry = tab->soup.symmetry;
    memcpy(soup.weights, tab->soup.weights, sizeof soup.weights);
    return soup;
}

void tab_remember_soup(Tab *tab, Soup soup)
{
    tab->services->launch.settings.density = soup.density;
    tab->soup = soup;
}

void tab_set_speed(Tab *tab, double speed)
{
    tab->speed = speed;
    action_send(tab->session, "play.speed", ARGS(ARG_REAL(speed)));
}

void tab_set_step(Tab *tab, int64_t step)
{
    tab->step = step;
    action_send(tab->session, "play.step_by", ARGS(ARG_NUMBER(step)));
}

void tab_set_stopping(Tab *tab, bool stops_at_outlook)
{
    tab->stops_at_outlook = stops_at_outlook;
    action_send(tab->session, "play.stop_at_outlook", ARGS(ARG_NUMBER(stops_at_outlook)));
}
