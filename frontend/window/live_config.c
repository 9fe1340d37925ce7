#include "live_config.h"

#include "config.h"
#include "process.h"
#include "str.h"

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
    if (strcmp(fresh->rule, old->rule) != 0) {
        Request request = {.kind = REQUEST_RULE};
        str_copy(request.rule, sizeof request.rule, fresh->rule);
        app_send(app, (Request){.kind = REQUEST_RESCAN});
        app_send(app, request);
    }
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

/* An editor may empty or remove the file on the way to saving it, so it must hold still first. */
bool live_config_check(App *app)
{
    Launch *launch = &app->launch;
    Path path = config_locate(launch->options.given[FLAG_CONFIG]);
    FileInfo now = file_info(path.text), seen = app->config_seen;
    app->config_seen = now;
    if (!now.exists || !file_info_equal(now, seen) || file_info_equal(now, app->config_applied))
        return false;
    app->config_applied = now;
    launch->config_path = path;

    Task task = app_task(app);
    Settings settings;
    messages_dismiss(&app->messages, MESSAGE_WARNING);
    if (config_read(path.text, &settings, &task))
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
        app->config_applied = file_info(path.text);
    if (!is_there)
        messages_post(&app->messages, MESSAGE_ERROR, "%s", error.message);
    else if (!process_edit(path.text, &error))
        messages_post(&app->messages, MESSAGE_WARNING, "Open %s in an editor (%s)", path.text,
                      error.message);
    else
        messages_post(&app->messages, MESSAGE_INFO, "Opening %s; changes apply when you save it",
                      path.text);
}
