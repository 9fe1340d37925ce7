/* life text: the game printed in the terminal. */
#include "frontend/cli/cli.h"

#include "core/base/str.h"
#include "core/world/raster.h"
#include "frontend/cli/console.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MARGIN = 2, MAX_PRINTED = 1 << 26 };

static const Grid default_grid = {16, 16, .wraps = false};
static const char ten_cell_row[] = "#CXRLE Pos=-5,-1\nx = 10, y = 1, rule = B3/S23:P16,16\n10o!";

/* A bounded side whole; along an endless one, the pattern with a margin. */
static Area area_to_print(Grid grid, Area life)
{
    Area whole = grid_area(grid);
    if (area_is_empty(life))
        life = (Area){0};
    return area_intersect(whole, (Area){grid.width ? whole.left : life.left - MARGIN,
                                        grid.height ? whole.top : life.top - MARGIN,
                                        grid.width ? whole.right : life.right + MARGIN,
                                        grid.height ? whole.bottom : life.bottom + MARGIN});
}

static char symbol(const Rule *rule, uint8_t state)
{
    static const char symbols[] = ".123456789abcdefghijklmnopqrstuvwxyz";
    if (state && rule->states == 2)
        return 'X';
    return (char)(state < sizeof symbols - 1 ? symbols[state] : '#');
}

static bool print_cells(const World *world, Area area, Error *error)
{
    WorldSpec spec = world_spec(world);
    if ((Count)area_width(area) * area_height(area) > MAX_PRINTED)
        return fail(error,
                    "a board of %" PRIu64 " × %" PRIu64 " is too large to print; try life run",
                    area_width(area), area_height(area));
    Viewport view = {area.left - grid_origin_x(spec.grid), area.top - grid_origin_y(spec.grid),
                     (int)area_width(area), (int)area_height(area), .level = 0};
    Sample *samples = calloc((size_t)view.width * (size_t)view.height, sizeof *samples);
    if (!samples)
        return fail_memory(error);
    raster_draw(world, view, samples);
    for (int i = 0; i < view.width * view.height; i++) {
        putchar(symbol(spec.rule, samples[i].state));
        if ((i + 1) % view.width == 0)
            putchar('\n');
    }
    free(samples);
    return true;
}

static bool print_round(const World *world, Error *error)
{
    CellCounts counts;
    if (!world_count(world, &counts, error) ||
        !print_cells(world, area_to_print(world_spec(world).grid, counts.bounds), error))
        return false;
    WorldStats stats = world_stats(world);
    printf("\nRounds: %" PRId64 "\nDead cells: %s\nOldest living cell (in rounds): %" PRId64 "\n",
           world_generation(world), number_plain(stats.deaths).text, stats.oldest);
    return true;
}

static bool player_wants_more(void)
{
    fflush(stdout);
    if (file_is_terminal(stdin))
        fputs("Enter plays a round, q quits: ", stderr);
    bool quits = false;
    for (int c; (c = getchar()) != '\n'; quits |= str_lower((char)c) == 'q')
        if (c == EOF)
            return false;
    return !quits;
}

static bool set_up(Launch *launch, Game *game, const char *file, Task *task)
{
    if (file)
        return launch_first_board(launch, game, file, task);
    Overrides overrides = launch_overrides(launch);
    if (!launch->options.given[FLAG_RANDOM])
        return game_load_text(game, ten_cell_row, overrides, task);
    Grid grid = grid_wish_apply(overrides.grid, default_grid);
    Soup soup = launch_soup(launch, grid);
    return game_new_board(game, overrides.rule ? overrides.rule : "Life", grid, &soup, task);
}

static bool play(const Options *options, Game *game, Task *task)
{
    for (int64_t round = 0; print_round(game_board(game)->pattern.world, &task->error); round++) {
        if (options->given[FLAG_GENERATIONS] ? round == options->generations : !player_wants_more())
            return true;
        if (ferror(stdout))
            return true;
        if (!game_advance(game, 1, PACE_STEADY, task))
            return false;
        putchar('\n');
    }
    return false;
}

bool cli_text(Launch *launch, const char *file, Task *task)
{
    console_hide_progress(); /* a progress line would get between the boards */
    Game *game = cli_new_game(launch, true, task);
    bool done = game && set_up(launch, game, file, task) && play(&launch->options, game, task);
    game_free(game);
    return done;
}
