#include "frontend/launch/launch.h"

#include "config/config.h"
#include "core/os/system.h"

#include <inttypes.h>
#include <stdlib.h>

void launch_locate(Launch *launch, const char *to_library)
{
    launch->library =
        file_absolute(path_join(path_folder(system_program().text).text, to_library).text);
}

bool launch_read_settings(Launch *launch, Task *task)
{
    const char *chosen = launch->options.given[FLAG_CONFIG];
    launch->config_path = config_locate(chosen);
    bool is_there = chosen || file_info(launch->config_path.text).exists;
    bool is_read =
        config_read(is_there ? launch->config_path.text : NULL, &launch->file_settings, task);
    launch->settings = launch->file_settings;
    options_apply(&launch->options, &launch->settings);
    return is_read;
}

void launch_rule_path(const Launch *launch, RulePath *path)
{
    rule_path_init(path, launch->options.given[FLAG_RULES_DIR], launch->library.text);
}

Catalog *launch_scan_rules(const Launch *launch, ScanDepth depth, Task *task)
{
    const char *chosen = launch->options.given[FLAG_RULES_DIR];
    if (chosen && !file_info(chosen).is_folder)
        task_warn(task, "%s: there is no such folder of rules", chosen);
    RulePath path;
    launch_rule_path(launch, &path);
    Catalog *catalog = catalog_scan(&path, depth, task);
    if (catalog)
        catalog_warn(catalog, NULL, task);
    return catalog;
}

Limits settings_limits(const Settings *settings)
{
    return (Limits){(int)settings->threads, settings->memory_mb};
}

bool launch_start_runtime(Launch *launch, ScanDepth depth, Task *task)
{
    Catalog *catalog = launch_scan_rules(launch, depth, task);
    if (catalog)
        launch->runtime = runtime_new(catalog, settings_limits(&launch->settings), &task->error);
    catalog_release(catalog);
    return launch->runtime != NULL;
}

static Grid finite_grid(const Settings *settings)
{
    return (Grid){settings->grid_width, settings->grid_height,
                  .wraps = settings->edges != EDGES_DEAD};
}

Grid settings_grid(const Settings *settings)
{
    return settings->edges == EDGES_UNBOUNDED ? (Grid){0} : finite_grid(settings);
}

Soup settings_soup(const Settings *settings, Grid grid, uint64_t seed)
{
    return (Soup){grid.width ? grid.width : settings->grid_width,
                  grid.height ? grid.height : settings->grid_height, settings->density,
                  .seed = seed};
}

Soup launch_soup(const Launch *launch, Grid grid)
{
    Soup soup = settings_soup(&launch->settings, grid, launch->options.seed);
    memcpy(soup.weights, launch->options.weights, sizeof soup.weights);
    soup.weight_count = launch->options.weight_count;
    return soup;
}

Overrides launch_overrides(const Launch *launch)
{
    const Options *options = &launch->options;
    Edges edges = options->given[FLAG_EDGES] ? (Edges)launch->settings.edges : EDGES_UNSAID;
    return (Overrides){
        options->given[FLAG_RULE],
        .grid = {options->grid.width, options->grid.height, edges, finite_grid(&launch->settings)},
        .seed = {options->given[FLAG_SEED] != NULL, options->seed}};
}

Grid launch_first_grid(const Launch *launch)
{
    return grid_wish_apply(launch_overrides(launch).grid, settings_grid(&launch->settings));
}

Rule *launch_open_rule(const Launch *launch, Task *task)
{
    Catalog *catalog = runtime_catalog(launch->runtime);
    Rule *rule = catalog_open(catalog, launch->settings.rule, task);
    catalog_release(catalog);

    /* With a soup to serve, --seed leaves alone a seed that is written in --rule. */
    const Options *options = &launch->options;
    bool is_for_soup = options->given[FLAG_RANDOM] && options->given[FLAG_RULE];
    if (rule && (rule->is_seed_drawn || (options->given[FLAG_SEED] && !is_for_soup)))
        rule_reseed(&rule, options->seed, &task->error);
    if (!rule && task->error.kind == ERROR_NO_RULE && !options->given[FLAG_RULE] &&
        launch->settings.rule_line)
        error_prefix(&task->error, "%s:%" PRId64, launch->config_path.text,
                     launch->settings.rule_line);
    return rule;
}

Grid launch_soup_grid(const Launch *launch)
{
    const char *const *given = launch->options.given;
    return given[FLAG_GRID] || given[FLAG_EDGES] ? launch_first_grid(launch) : (Grid){0};
}

char *launch_soup_text(const Launch *launch, Task *task)
{
    const Options *options = &launch->options;
    WorldSpec spec = {runtime_resources(launch->runtime), launch_open_rule(launch, task),
                      .grid = launch_soup_grid(launch)};
    char *text = spec.rule
                     ? seeded_soup_text(options->given[FLAG_SOUP], options->symmetry, spec, task)
                     : NULL;
    rule_release(spec.rule);
    return text;
}

static bool load_soup(const Launch *launch, Game *game, Task *task)
{
    char *text = launch_soup_text(launch, task);
    bool is_loaded = text && game_load_text(game, text, NO_OVERRIDES, task);
    free(text);
    return is_loaded;
}

static bool new_board(const Launch *launch, Game *game, Task *task)
{
    Grid grid = launch_first_grid(launch);
    Soup soup = launch_soup(launch, grid);
    Rule *rule = launch_open_rule(launch, task);
    bool is_made =
        rule && game_new_board_under(game, rule, grid,
                                     launch->options.given[FLAG_RANDOM] ? &soup : NULL, task);
    rule_release(rule);
    return is_made;
}

bool launch_first_board(const Launch *launch, Game *game, const char *file, Task *task)
{
    Overrides overrides = launch_overrides(launch);
    overrides.choice = (int)launch->options.pattern;
    if (!(file                               ? game_load(game, file, overrides, task)
          : launch->options.given[FLAG_SOUP] ? load_soup(launch, game, task)
                                             : new_board(launch, game, task)))
        return false;
    if (overrides.seed.is_given && !launch->options.given[FLAG_RANDOM] &&
        !world_spec(game_board(game)->pattern.world).rule->traits.is_random)
        task_warn(task, "--seed has no effect without --random or a rule that plays by chance");
    return true;
}
