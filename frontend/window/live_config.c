#include "frontend/window/live_config.h"

#include "config/config.h"

#include "core/base/str.h"

/* Each key changes only its own part of the grid that is in play. */
static void apply_grid(App *app, const Settings *old, const Settings *fresh)
{
    Grid now = app->frame->grid, grid = now;
    if (fresh->edges != old->edges)
        grid = grid_wish_apply(
            (GridWish){.edges = (Edges)fresh->edges, .usual = settings_grid(fresh)}, now);
    if (fresh->grid_width != old->grid_width && !grid_is_unbounded(grid))
        grid.width = fresh->grid_width;
    if (fresh->grid_height != old->grid_height && !grid_is_unbounded(grid))
        grid.height = fresh->grid_height;
    if (!grid_equal(grid, now))
        app_send(app, (Request){REQUEST_GRID, .grid = grid});
}

static void apply_game(App *app, const Settings *old, const Settings *fresh)
{
    const Settings *in_force = &app->launch.settings;
    if (fresh->threads != old->threads || fresh->memory_mb != old->memory_mb)
        app_send(app, (Request){REQUEST_LIMITS, .threads = (int)in_force->threads,
                                .number = in_force->memory_mb});
    apply_grid(app, old, fresh);
    if (strcmp(fresh->rule, old->rule) != 0)
        app_choose_rule(app, fresh->rule);
    if (fresh->speed != old->speed) {
        app->speed = fresh->speed;
        app_send(app, (Request){REQUEST_SPEED, .speed = app->speed});
    }
}

static void apply_window(App *app, const Settings *old, const Settings *fresh)
{
    if (fresh->scale == old->scale && fresh->window_width == old->window_width &&
        fresh->window_height == old->window_height)
        return;
    Point size = {fresh->window_width != old->window_width ? (float)fresh->window_width
                                                           : app->ui.window.w,
                  fresh->window_height != old->window_height ? (float)fresh->window_height
                                                             : app->ui.window.h};
    screen_resize(&app->screen, size, (float)fresh->scale);
}

static void apply(App *app, const Settings *fresh)
{
    Settings old = app->launch.file_settings;
    char changed[256] = "";
    const Setting *setting;
    for (int i = 0; (setting = setting_at(i)); i++) {
        SettingText value = setting_show(setting, fresh);
        if (strcmp(value.text, setting_show(setting, &old).text) == 0)
            continue;
        setting_parse(setting, value.text, &app->launch.settings);
        str_append(changed, sizeof changed, "%s%s = %s", changed[0] ? ", " : "", setting->key,
                   value.text);
    }
    app->launch.file_settings = *fresh;
    apply_game(app, &old, fresh);
    apply_window(app, &old, fresh);
    bool size_waits =
        grid_is_unbounded(app->frame->grid) && fresh->edges == old.edges &&
        (fresh->grid_width != old.grid_width || fresh->grid_height != old.grid_height);
    if (changed[0])
        messages_post(&app->messages, MESSAGE_INFO, "From life.ini: %s%s", changed,
                      size_waits ? ". This board is unbounded, so the size is for random games"
                                 : "");
}

bool live_config_check(App *app)
{
    Launch *launch = &app->launch;
    Path path = config_locate(launch->options.given[FLAG_CONFIG]);
    if (!watch_look(&app->config_watch, watch_state_of(path.text)))
        return false;
    launch->config_path = path;

    Task task = app_task(app);
    Settings settings = launch->file_settings;
    messages_dismiss(&app->messages, MESSAGE_WARNING);
    if (config_read_again(path.text, &settings, &task))
        apply(app, &settings);
    else
        messages_post(&app->messages, MESSAGE_ERROR, "%s", task.error.message);
    return true;
}

void live_config_edit(App *app)
{
    Path path = file_absolute(app->launch.config_path.text);
    Error error;
    bool is_new = !file_info(path.text).exists, is_there = config_create(path.text, &error);
    if (is_new) /* the defaults are no news */
        app->config_watch = watch_from_now(path.text);
    if (is_there)
        app_open_in_editor(app, path.text);
    else
        messages_post(&app->messages, MESSAGE_ERROR, "%s", error.message);
}
