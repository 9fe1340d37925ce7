/* life run: advance, report, convert. */
#include "frontend/cli/cli.h"

#include "core/base/str.h"
#include "core/export/csv.h"
#include "core/export/image.h"
#include "frontend/cli/console.h"
#include "frontend/cli/json.h"
#include "frontend/launch/colors.h"
#include "frontend/launch/print.h"

#include <inttypes.h>

enum { MOST_LEVELS_LISTED = 16 };

static void put_bounds(Json *json, Area bounds)
{
    json_object(json, "bounds");
    json_integer(json, "x", bounds.left);
    json_integer(json, "y", bounds.top);
    json_number(json, "width", number_plain(area_width(bounds)).text);
    json_number(json, "height", number_plain(area_height(bounds)).text);
    json_end(json);
}

static void print_json(const World *world, const CellCounts *counts)
{
    WorldSpec spec = world_spec(world);
    Json json = {.stream = stdout};
    json_object(&json, NULL);
    json_string(&json, "rule", spec.rule->name);
    json_integer(&json, "generation", world_generation(world));
    json_number(&json, "population", number_plain(counts->population).text);
    json_array(&json, "states");
    for (int state = 1; state < spec.rule->states; state++)
        json_number(&json, NULL, number_plain(counts->states[state]).text);
    json_end(&json);
    if (area_is_empty(counts->bounds))
        json_null(&json, "bounds");
    else
        put_bounds(&json, counts->bounds);
    if (spec.stats) {
        WorldStats stats = world_stats(world);
        json_number(&json, "births", number_plain(stats.births).text);
        json_number(&json, "deaths", number_plain(stats.deaths).text);
        json_integer(&json, "oldest", stats.oldest);
    }
    json_end(&json);
}

static void print_states(const Rule *rule, const CellCounts *counts)
{
    for (int state = 1; state < rule->states; state++)
        if (counts->states[state] > 0 || rule->has_species)
            print_line(stdout, "  %-10s %s", rule->state_names[state],
                       number_grouped(counts->states[state]).text);
}

static void print_levels(const Rule *rule, const CellCounts *counts)
{
    int lowest = 0, highest = 0;
    Count sum = 0;
    for (int level = 1; level < rule->states; level++)
        if (counts->states[level] > 0) {
            lowest = lowest ? lowest : level;
            highest = level;
            sum += level * counts->states[level];
        }
    if (highest)
        printf("Levels:      %d to %d, mean %.1f\n", lowest, highest,
               (double)(sum / counts->population));
}

static void print_report(const World *world, const CellCounts *counts)
{
    WorldSpec spec = world_spec(world);
    print_line(stdout, "Rule:        %s%s", spec.rule->name, rule_brackets(spec.rule));
    printf("Grid:        %s\n", grid_describe(spec.grid).text);
    printf("Generation:  %s\n", number_grouped(world_generation(world)).text);
    printf("Population:  %s\n", number_grouped(counts->population).text);
    if (spec.rule->traits.is_shades && spec.rule->states > MOST_LEVELS_LISTED)
        print_levels(spec.rule, counts);
    else if (spec.rule->states > 2)
        print_states(spec.rule, counts);
    Area bounds = counts->bounds;
    if (!area_is_empty(bounds))
        printf("Bounds:      %" PRIu64 " × %" PRIu64 " at x %" PRId64 ", y %" PRId64 "\n",
               area_width(bounds), area_height(bounds), bounds.left, bounds.top);
    if (!spec.stats)
        return;
    WorldStats stats = world_stats(world);
    printf("Births:      %s\n", number_grouped(stats.births).text);
    printf("Deaths:      %s\n", number_grouped(stats.deaths).text);
    printf("Oldest cell: %s\n", number_grouped(stats.oldest).text);
}

static bool save_image(const Launch *launch, const Game *game, const char *path, Task *task)
{
    const Options *options = &launch->options;
    const Pattern *pattern = &game_board(game)->pattern;
    ImageOptions image = {AREA_EMPTY,
                          options->generations,
                          launch->settings.speed,
                          .cell_size = (int)options->cell_size,
                          .has_grid_lines = options->given[FLAG_GRID_LINES],
                          .stride = options->every,
                          .follows = options->given[FLAG_FOLLOW],
                          .has_one_period = options->given[FLAG_LOOP]};
    colors_of_board(&launch->settings, world_spec(pattern->world).rule, image.colors);
    return image_save(path, pattern, &image, task);
}

static const World *step_game(void *game, Task *task)
{
    return game_advance(game, 1, PACE_STEADY, task) ? game_board(game)->pattern.world : NULL;
}

static bool advance(const Options *options, Game *game, Task *task)
{
    const char *csv = options->given[FLAG_CSV];
    if (csv ? csv_save(csv, game_board(game)->pattern.world, options->generations, step_game, game,
                       task)
            : game_advance(game, options->generations, PACE_AUTO, task))
        return true;
    if (task->error.kind != ERROR_GENERAL || !csv)
        error_prefix(&task->error, "at generation %" PRId64,
                     world_generation(game_board(game)->pattern.world));
    return false;
}

static bool is_standard_output(const char *path)
{
    return path && strcmp(path, "-") == 0;
}

static bool is_same_file(const char *a, const char *b)
{
    return a && b && !is_standard_output(a) &&
           strcmp(file_absolute(a).text, file_absolute(b).text) == 0;
}

/* A GIF shows the way there, unless it is a loop from there. Every other format has the end. */
static bool run(const Launch *launch, Game *game, const char *file, Task *task)
{
    const Options *options = &launch->options;
    const char *output = options->given[FLAG_OUTPUT];
    bool is_image = output && image_is_known_name(output),
         is_film = is_image && str_ends_with_nocase(output, ".gif") && !options->given[FLAG_LOOP];
    if (output && !is_image && !pattern_check_name(output, &task->error)) {
        str_append(task->error.message, MESSAGE_SIZE, "; or in .png or .gif");
        return false;
    }
    const char *csv = options->given[FLAG_CSV];
    if (is_same_file(csv, file) || is_same_file(csv, output))
        return fail(&task->error, "%s: this is the pattern's file; --csv needs one of its own",
                    csv);
    if (!launch_first_board(launch, game, file, task))
        return false;
    console_catch_interrupt();
    if ((is_film && !save_image(launch, game, output, task)) || !advance(options, game, task) ||
        (output && !is_film &&
         !(is_image ? save_image(launch, game, output, task) : game_save(game, output, task))))
        return false;
    if (is_standard_output(output) || is_standard_output(options->given[FLAG_CSV]))
        return true;

    const World *world = game_board(game)->pattern.world;
    CellCounts counts;
    if (!world_count(world, &counts, &task->error))
        return false;
    console_clear();
    (options->given[FLAG_JSON] ? print_json : print_report)(world, &counts);
    if (options->given[FLAG_RANDOM] && !options->given[FLAG_JSON])
        printf("Seed:        %" PRIu64 "\n", options->seed);
    return true;
}

bool cli_run(Launch *launch, const char *file, Task *task)
{
    Game *game = cli_new_game(
        launch, launch->options.given[FLAG_STATS] || launch->options.given[FLAG_CSV], task);
    bool done = game && run(launch, game, file, task);
    game_free(game);
    return done;
}
