#include "frontend/window/shell/live_config.h"

#include "config/config.h"
#include "core/actions/actions.h"
#include "core/base/str.h"
#include "frontend/window/tab/rule_choice.h"

LiveConfig live_config_make(Tabs *tabs, Screen *screen)
{
    return (LiveConfig){tabs, screen, watch_from_now(tabs->services->launch.config_path.text)};
}

/* Each key changes only its own part of the grid that is in play. */
static void apply_grid(const Tab *tab, const Settings *old, const Settings *fresh)
{
    Grid now = tab_frame(tab)->grid, grid = now;
    if (fresh->edges != old->edges)
        grid = grid_wish_apply(
            (GridWish){.edges = (Edges)fresh->edges, .usual = settings_grid(fresh)}, now);
    if (fresh->grid_width != old->grid_width && !grid_is_unbounded(grid))
        grid.width = fresh->grid_width;
    if (fresh->grid_height != old->grid_height && !grid_is_unbounded(grid))
        grid.height = fresh->grid_height;
    if (grid.twist == TWIST_SPHERE) /* which is a square */
        grid.width = grid.height = grid.width != now.width ? grid.width : grid.height;
    grid = grid_settle(grid);
    if (!grid_equal(grid, now))
        action_send(tab->session, "grid.set", ARGS(ARG_GRID(grid)));
}

static void apply_game(Tab *tab, const Settings *old, const Settings *fresh)
{
    const Launch *launch = &tab->services->launch;
    if (fresh->threads != old->threads || fresh->memory_mb != old->memory_mb)
        runtime_set_limits(launch->runtime, settings_limits(&launch->settings));
    apply_grid(tab, old, fresh);
    if (strcmp(fresh->rule, old->rule) != 0)
        rule_choice_play(tab, fresh->rule);
    if (fresh->speed != old->speed)
        tab_set_speed(tab, fresh->speed);
}

static void apply_window(const LiveConfig *config, const Settings *old, const Settings *fresh)
{
    Rect now = config->tabs->services->ui.window;
    if (fresh->scale == old->scale && fresh->window_width == old->window_width &&
        fresh->window_height == old->window_height)
        return;
    Point size = {fresh->window_width != old->window_width ? (float)fresh->window_width : now.w,
                  fresh->window_height != old->window_height ? (float)fresh->window_height : now.h};
    screen_resize(config->screen, size, (float)fresh->scale);
}

static void apply(const LiveConfig *config, const Settings *fresh)
{
    Services *services = config->tabs->services;
    Settings old = services->launch.file_settings;
    char changed[256] = "";
    const Setting *setting;
    for (int i = 0; (setting = setting_at(i)); i++) {
        SettingText value = setting_show(setting, fresh);
        if (strcmp(value.text, setting_show(setting, &old).text) == 0)
            continue;
        setting_parse(setting, value.text, &services->launch.settings);
        str_append(changed, sizeof changed, "%s%s = %s", changed[0] ? ", " : "", setting->key,
                   value.text);
    }
    services->launch.file_settings = *fresh;
    apply_game(config->tabs->current, &old, fresh);
    apply_window(config, &old, fresh);
    bool size_waits =
        grid_is_unbounded(tab_frame(config->tabs->current)->grid) && fresh->edges == old.edges &&
        (fresh->grid_width != old.grid_width || fresh->grid_height != old.grid_height);
    if (changed[0])
        messages_post(&services->messages, MESSAGE_INFO, "From life.ini: %s%s", changed,
                      size_waits ? ". This board is unbounded, so the size is for new ones" : "");
}

typedef struct {
    Watch *watch;
    const char *chosen; /* by --config, or NULL */
    Settings settings;

    Path path;
    bool succeeded;
    Error error, warnings[MAX_MESSAGES];
    int warning_count;
} ConfigJob;

static void keep_warning(void *own, const char *message)
{
    ConfigJob *job = own;
    if (job->warning_count < MAX_MESSAGES)
        error_set(&job->warnings[job->warning_count++], "%s", message);
    else
        messages_log(message);
}

static bool read_if_saved(void *own, Task *task)
{
    (void)task;
    ConfigJob *job = own;
    job->path = config_locate(job->chosen);
    if (!watch_look(job->watch, watch_state_of(job->path.text)))
        return false;
    Task reading = {.warn = keep_warning, .context = job};
    job->succeeded = config_read_again(job->path.text, &job->settings, &reading);
    job->error = reading.error;
    return true;
}

static void take_settings(void *own, void *client)
{
    const ConfigJob *job = own;
    Services *services = ((LiveConfig *)client)->tabs->services;
    services->launch.config_path = job->path;
    messages_withdraw(&services->messages, client);
    for (int i = 0; i < job->warning_count; i++) {
        messages_post(&services->messages, MESSAGE_WARNING, "%s", job->warnings[i].message);
        messages_sign(&services->messages, client);
    }
    if (job->succeeded)
        apply(client, &job->settings);
    else
        messages_post(&services->messages, MESSAGE_ERROR, "%s", job->error.message);
}

/* Only while the background is idle, or on a slow disk these jobs would pile up. */
void live_config_check(LiveConfig *config)
{
    static const JobKind kind = {sizeof(ConfigJob), read_if_saved, .finish = take_settings};
    const Services *services = config->tabs->services;
    const Launch *launch = &services->launch;
    if (background_is_idle(services->background))
        background_post(services->background, &kind,
                        &(ConfigJob){&config->watch, launch->options.given[FLAG_CONFIG],
                                     .settings = launch->file_settings},
                        config);
}

static bool create_if_missing(void *own, Task *task)
{
    (void)task;
    ConfigJob *job = own;
    job->path = file_absolute(job->path.text);
    bool is_new = !file_info(job->path.text).exists;
    job->succeeded = config_create(job->path.text, &job->error);
    if (is_new) /* the defaults are no news */
        *job->watch = watch_from_now(job->path.text);
    return true;
}

static void edit_if_there(void *own, void *services)
{
    const ConfigJob *job = own;
    if (job->succeeded)
        services_edit_file(services, job->path.text);
    else
        messages_post(&((Services *)services)->messages, MESSAGE_ERROR, "%s", job->error.message);
}

void live_config_edit(LiveConfig *config)
{
    static const JobKind kind = {sizeof(ConfigJob), create_if_missing, .finish = edit_if_there};
    Services *services = config->tabs->services;
    background_post(services->background, &kind,
                    &(ConfigJob){&config->watch, .path = services->launch.config_path}, services);
}
