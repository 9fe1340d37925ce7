/* The ways in which a game gets its board. Each builds it aside, and swaps it in only after the
 * last thing that can fail. */
#include "core/game/game_private.h"

#include "core/base/str.h"
#include "core/os/watch.h"

#include <inttypes.h>

/* The game begins anew with a board that it takes, and that has no file. */
static void begin_with(Game *game, Board board)
{
    game_forget_past(game);
    board_free(&game->board);
    game->board = board;
    game->board.version = ++game->last_version;
    game->running = false;
    game->gesture = GESTURE_NONE;
    game->document = (Document){0};
    game_mark_saved(game);
}

/* So that the soup can be had again. */
static void note_recipe(Notes *notes, const Soup *soup, const Rule *rule)
{
    static const char *const symmetries[] = {"no symmetry", "one mirror",     "two mirrors",
                                             "a half turn", "a quarter turn", "eightfold symmetry"};
    char text[200 + 5 * MAX_STATES];
    Error ignored;
    str_format(text, sizeof text,
               "Seed %" PRIu64 ", density %.6g%%, %" PRId64 " × %" PRId64 ", with %s.", soup->seed,
               100 * soup->density, soup->width, soup->height, symmetries[soup->symmetry]);
    bool is_even = true;
    for (int state = 1; state < rule->states; state++)
        is_even &= !soup->weights[state];
    for (int state = 1; !is_even && state < rule->states; state++)
        str_append(text, sizeof text, "%s %d", state == 1 ? " Weights of the states:" : ",",
                   soup->weights[state]);
    notes_add(notes, NOTE_NAME, "Random game", &ignored);
    notes_add(notes, NOTE_COMMENT, text, &ignored);
}

bool game_new_board_under(Game *game, Rule *rule, Grid grid, const Soup *soup, Task *task)
{
    Board board = {.pattern.world = world_new(game_spec(game, rule, grid), 0, &task->error)};
    if (!board.pattern.world || (soup && !soup_fill(board.pattern.world, *soup, task))) {
        board_free(&board);
        return false;
    }
    if (soup && game->options.interactive)
        note_recipe(&board.pattern.notes, soup, rule);
    begin_with(game, board);
    return true;
}

bool game_new_board(Game *game, const char *rule_name, Grid grid, const Soup *soup, Task *task)
{
    Rule *rule = catalog_open(game_catalog(game), rule_name, task);
    bool is_made = rule && game_new_board_under(game, rule, grid, soup, task);
    rule_release(rule);
    return is_made;
}

static LoadOptions load_options(Game *game, Overrides overrides)
{
    const GameOptions *options = &game->options;
    return (LoadOptions){runtime_resources(game->runtime),
                         game_catalog(game),
                         overrides.rule,
                         overrides.grid,
                         options->engine,
                         .stats = options->stats,
                         .choice = overrides.choice,
                         .seed = overrides.seed,
                         overrides.picture_rule};
}

/* What is too large otherwise may fit in a compact world. If not, the first error says why. */
static bool load_file(const char *path, LoadOptions options, Pattern *pattern, Task *task)
{
    if (pattern_load(path, &options, pattern, task))
        return true;
    Error first = task->error;
    options.is_compact = true;
    if (first.kind == ERROR_MEMORY && pattern_load(path, &options, pattern, task))
        return true;
    task->error = first;
    return false;
}

static bool read_board(Game *game, const char *path, Overrides overrides, Board *board, Task *task)
{
    LoadOptions options = load_options(game, overrides);
    *board = (Board){0};
    bool is_file = strcmp(path, "-") != 0; /* and so can be read more than once */
    if (!(is_file ? load_file(path, options, &board->pattern, task)
                  : pattern_load(path, &options, &board->pattern, task)))
        return false;
    if (game->options.interactive)
        game_suit_board(game, board, PACE_STEADY, task);
    return true;
}

/* The file's state is taken first, so that a change while it is being read counts as a later one.
 * One pattern of several does not belong to their file, since saving it there would lose the rest.
 */
bool game_load(Game *game, const char *path, Overrides overrides, Task *task)
{
    uint64_t file_state = watch_state_of(path);
    Board board;
    if (!read_board(game, path, overrides, &board, task))
        return false;
    begin_with(game, board);
    if (strcmp(path, "-") != 0 && !overrides.is_copy && !board.pattern.has_others)
        game->document.origin = (Origin){file_absolute(path), file_state};
    return true;
}

bool game_load_text(Game *game, const char *text, Overrides overrides, Task *task)
{
    LoadOptions options = load_options(game, overrides);
    Board board = {0};
    if (!pattern_parse("pattern", text, &options, &board.pattern, task))
        return false;
    begin_with(game, board);
    return true;
}

bool game_recover(Game *game, const char *path, const Origin *origin, Overrides overrides,
                  Task *task)
{
    Board board;
    if (!read_board(game, path, overrides, &board, task))
        return false;
    begin_with(game, board);
    if (!overrides.is_copy)
        game->document.origin = *origin;
    game->board.drawn_version = game->board.version = ++game->last_version;
    return true;
}

bool game_reload(Game *game, Task *task)
{
    Origin *origin = &game->document.origin;
    uint64_t file_state = watch_state_of(origin->path.text);
    Board board;
    Moment *before;
    if (!origin->path.text[0])
        return fail(&task->error, "this board has no file");
    Overrides overrides = NO_OVERRIDES;
    overrides.picture_rule = world_spec(game->board.pattern.world).rule;
    if (!read_board(game, origin->path.text, overrides, &board, task))
        return false;
    if (!game_remember(game, "Reload", &before, &task->error)) {
        board_free(&board);
        return false;
    }
    board_free(&game->board);
    game->board = board;
    game->running = false;
    game_commit(game, before);
    game_mark_saved(game);
    *origin = board.pattern.has_others ? (Origin){0} : (Origin){origin->path, file_state};
    return true;
}

Game *game_fork(const Game *game, Task *task)
{
    const Board *original = &game->board;
    Board board = {.pattern.world = world_fork(original->pattern.world, task),
                   .graph = original->graph,
                   .has_run = original->has_run};
    Game *fork = board.pattern.world ? game_new(game->runtime, game->options, &task->error) : NULL;
    if (!fork) {
        board_free(&board);
        return NULL;
    }
    board.pattern.notes = notes_retain(&original->pattern.notes);
    board_forget_timeline(&board);
    begin_with(fork, board);
    if (game_has_unsaved_drawing(game) ||
        (game_is_modified(game) && game_origin(game)->path.text[0]))
        fork->board.drawn_version = fork->board.version = ++fork->last_version;
    return fork;
}
