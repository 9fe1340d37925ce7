/* life run: advance, report, convert. */
#include "cli.h"

#include "console.h"

#include <inttypes.h>

static void print_json(const World *world, const Census *census)
{
    WorldSpec spec = world_spec(world);
    printf("{\"rule\": ");
    cli_print_json_string(spec.rule->name);
    printf(", \"generation\": %" PRId64 ", \"population\": %s, \"states\": [",
           world_generation(world), number_plain(census->population).text);
    for (int state = 1; state < spec.rule->states; state++)
        printf("%s%s", state > 1 ? ", " : "", number_plain(census->states[state]).text);
    Area bounds = census->bounds;
    if (area_is_empty(bounds))
        printf("], \"bounds\": null");
    else
        printf("], \"bounds\": {\"x\": %" PRId64 ", \"y\": %" PRId64 ", \"width\": %" PRIu64
               ", \"height\": %" PRIu64 "}",
               bounds.left, bounds.top, area_width(bounds), area_height(bounds));
    Tally tally = world_tally(world);
    if (spec.stats)
        printf(", \"births\": %s, \"deaths\": %s, \"oldest\": %" PRId64,
               number_plain(tally.births).text, number_plain(tally.deaths).text, tally.oldest);
    printf("}\n");
}

static void print_report(const World *world, const Census *census)
{
    WorldSpec spec = world_spec(world);
    printf("Rule:        %s\n", spec.rule->name);
    printf("Grid:        %s\n", grid_describe(spec.grid).text);
    printf("Generation:  %s\n", number_grouped(world_generation(world)).text);
    printf("Population:  %s\n", number_grouped(census->population).text);
    for (int state = 1; spec.rule->states > 2 && state < spec.rule->states; state++)
        if (census->states[state] > 0 || spec.rule->has_species)
            printf("  %-10s %s\n", spec.rule->state_names[state],
                   number_grouped(census->states[state]).text);
    Area bounds = census->bounds;
    if (!area_is_empty(bounds))
        printf("Bounds:      %" PRIu64 " × %" PRIu64 " at x %" PRId64 ", y %" PRId64 "\n",
               area_width(bounds), area_height(bounds), bounds.left, bounds.top);
    if (!spec.stats)
        return;
    Tally tally = world_tally(world);
    printf("Births:      %s\n", number_grouped(tally.births).text);
    printf("Deaths:      %s\n", number_grouped(tally.deaths).text);
    printf("Oldest cell: %s\n", number_grouped(tally.oldest).text);
}

static bool run(const Launch *launch, Game *game, const char *file, Task *task)
{
    const Options *options = &launch->options;
    const char *output = options->given[FLAG_OUTPUT];
    if ((output && !pattern_check_name(output, &task->error)) ||
        !launch_first_board(launch, game, file, task))
        return false;
    console_catch_interrupt();
    if (!game_advance(game, options->generations, PACE_AUTO, task)) {
        error_prefix(&task->error, "at generation %" PRId64,
                     world_generation(game_board(game)->pattern.world));
        return false;
    }
    if (output && !game_save(game, output, task))
        return false;
    if (output && strcmp(output, "-") == 0)
        return true;

    const World *world = game_board(game)->pattern.world;
    Census census;
    if (!world_census(world, &census, &task->error))
        return false;
    console_clear();
    (options->given[FLAG_JSON] ? print_json : print_report)(world, &census);
    return true;
}

bool cli_run(Launch *launch, const char *file, Task *task)
{
    Game *game = cli_new_game(launch, launch->options.given[FLAG_STATS], task);
    bool done = game && run(launch, game, file, task);
    game_free(game);
    return done;
}
