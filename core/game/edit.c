/* The actions that change the board. Each builds its result aside, and swaps it in only after the
 * last thing that can fail. */
#include "core/game/game_private.h"

#include "core/base/str.h"
#include "core/world/pen.h"

#include <inttypes.h>

/* Takes `board` even on failure. */
static bool replace_board(Game *game, Board *board, const char *action, Error *error)
{
    Moment *before;
    if (!game_remember(game, action, &before, error)) {
        board_free(board);
        return false;
    }
    if (before)
        before->is_precious = board_has_unsaved_drawing(&game->board);
    if (game->board.timeline)
        timeline_thin(game->board.timeline, 3, game->board.timeline->last);
    board_free(&game->board);
    game->board = *board;
    game->running = false;
    game_commit(game, before);
    game->board.document.id = game->board.version;
    board_mark_saved(&game->board);
    return true;
}

bool game_replace_world(Game *game, World *world, const char *action, Error *error)
{
    Moment *before;
    if (!world || !game_remember(game, action, &before, error)) {
        world_free(world);
        return false;
    }
    board_set_world(&game->board, world);
    game_commit(game, before);
    return true;
}

static World *new_world(Game *game, Rule *rule, Grid grid, const Soup *soup, Task *task)
{
    World *world = world_new(game_spec(game, rule, grid), 0, &task->error);
    if (world && (!soup || soup_fill(world, *soup, task)))
        return world;
    world_free(world);
    return NULL;
}

/* So that the soup can be had again. */
static void note_recipe(Notes *notes, const Soup *soup)
{
    static const char *const symmetries[] = {"no symmetry", "one mirror",     "two mirrors",
                                             "a half turn", "a quarter turn", "eightfold symmetry"};
    char text[200];
    Error ignored;
    str_format(text, sizeof text,
               "Seed %" PRIu64 ", density %.6g%%, %" PRId64 " × %" PRId64 ", with %s.", soup->seed,
               100 * soup->density, soup->width, soup->height, symmetries[soup->symmetry]);
    notes_add(notes, NOTE_NAME, "Random game", &ignored);
    notes_add(notes, NOTE_COMMENT, text, &ignored);
}

bool game_new_board(Game *game, const char *rule_name, Grid grid, const Soup *soup, Task *task)
{
    Rule *rule = rule_name ? catalog_open(game_catalog(game), rule_name, task)
                           : rule_retain(world_spec(game->board.pattern.world).rule);
    if (!rule)
        return false;
    Board board = {.pattern.world = new_world(game, rule, grid, soup, task)};
    rule_release(rule);
    if (board.pattern.world && soup && game->options.interactive)
        note_recipe(&board.pattern.notes, soup);
    return board.pattern.world &&
           replace_board(game, &board, soup ? "New Random Game" : "New", &task->error);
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
                         .choice = overrides.choice};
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

bool game_load(Game *game, const char *path, Overrides overrides, Task *task)
{
    LoadOptions options = load_options(game, overrides);
    Board board = {0};
    bool is_file = strcmp(path, "-") != 0; /* and so can be read more than once */
    if (!(is_file ? load_file(path, options, &board.pattern, task)
                  : pattern_load(path, &options, &board.pattern, task)))
        return false;
    if (is_file && !overrides.is_copy &&
        !board_set_path(&board, file_absolute(path).text, &task->error)) {
        board_free(&board);
        return false;
    }
    if (game->options.interactive)
        game_suit_board(game, &board, PACE_STEADY, task);
    return replace_board(game, &board, "Load", &task->error);
}

bool game_recover(Game *game, const char *path, const char *origin, Overrides overrides, Task *task)
{
    bool keeps_origin = *origin && !overrides.is_copy;
    overrides.is_copy = true;
    if (!game_load(game, path, overrides, task))
        return false;
    Error ignored; /* without its path it is untitled, and no less unsaved */
    if (keeps_origin)
        board_set_path(&game->board, origin, &ignored);
    game_commit(game, NULL);
    game->board.drawn_version = game->board.version;
    return true;
}

bool game_load_text(Game *game, const char *text, Overrides overrides, Task *task)
{
    LoadOptions options = load_options(game, overrides);
    Board board = {0};
    return pattern_parse("pattern", text, &options, &board.pattern, task) &&
           replace_board(game, &board, "Load", &task->error);
}

bool game_change_rule(Game *game, Rule *rule, Task *task)
{
    WorldSpec spec = world_spec(game->board.pattern.world);
    if (rule_is_same(spec.rule, rule))
        return true;
    bool keeps_series = graph_series(spec.rule) == graph_series(rule);
    spec.rule = rule;
    if (!game_replace_world(game, world_convert(game->board.pattern.world, spec, task),
                            "Rule Change", &task->error))
        return false;
    if (!keeps_series)
        game->board.graph = (Graph){0};
    return true;
}

bool game_set_rule(Game *game, const char *name, Task *task)
{
    Rule *rule = catalog_open(game_catalog(game), name, task);
    bool done = rule && game_change_rule(game, rule, task);
    rule_release(rule);
    return done;
}

bool game_set_grid(Game *game, Grid grid, Task *task)
{
    WorldSpec spec = world_spec(game->board.pattern.world);
    if (grid_equal(spec.grid, grid))
        return true;
    spec.grid = grid;
    spec.stats = game_wants_statistics(game, &game->board);
    CellCounts before, after;
    if (!world_count(game->board.pattern.world, &before, &task->error) ||
        !game_replace_world(game, world_convert(game->board.pattern.world, spec, task), "Resize",
                            &task->error) ||
        !world_count(game->board.pattern.world, &after, &task->error))
        return false;
    Count lost = before.population - after.population;
    if (lost > 0)
        task_warn(task, "%s %s on the grid; Undo brings %s back", number_grouped(lost).text,
                  lost > 1 ? "cells no longer fit" : "cell no longer fits",
                  lost > 1 ? "them" : "it");
    return true;
}

bool game_clear(Game *game, Task *task)
{
    WorldSpec old = world_spec(game->board.pattern.world);
    World *empty = new_world(game, old.rule, old.grid, NULL, task);
    if (!game_replace_world(game, empty, "Clear", &task->error))
        return false;
    game->board.graph = (Graph){0};
    game->board.drawn_version = 0;
    notes_free(&game->board.pattern.notes); /* they were about the cells that are gone */
    game->running = game->board.has_run = false;
    board_free(&game->restore_point);
    return true;
}

static void give_notes(Board *board, Notes notes, uint64_t version)
{
    notes_free(&board->pattern.notes);
    board->pattern.notes = notes;
    board->version = board->drawn_version = version;
}

/* No cell changes, so the timeline and the restore point stay. Restore keeps the new notes. */
bool game_set_notes(Game *game, const Notes *notes, Task *task)
{
    Board *board = &game->board, *start = &game->restore_point;
    Notes copies[2] = {{0}};
    Moment *before;
    if (notes_equal(&board->pattern.notes, notes))
        return true;
    if (!notes_copy(&copies[0], notes, &task->error) ||
        (game_can_restore(game) && !notes_copy(&copies[1], notes, &task->error)) ||
        !game_remember(game, "Comments", &before, &task->error)) {
        notes_free(&copies[0]);
        notes_free(&copies[1]);
        return false;
    }
    if (before)
        history_push(&game->history, before);
    game->in_stroke = false;
    bool has_only_run = start->version == board->version;
    if (game_can_restore(game))
        give_notes(start, copies[1], game->last_version + 1);
    game->last_version += has_only_run ? 1 : 2;
    give_notes(board, copies[0], game->last_version);
    return true;
}

static bool draw_segment(World *world, Segment segment, bool *changed, Error *error)
{
    uint64_t edits = world_edits(world);
    uint8_t state = segment.state < world_spec(world).rule->states ? segment.state : 1;
    Pen pen;
    pen_begin(&pen, world);
    bool drawn =
        pen_line(&pen, segment.from_x, segment.from_y, segment.to_x, segment.to_y, state, error);
    drawn = pen_end(&pen, drawn, error);
    *changed |= world_edits(world) != edits;
    return drawn;
}

/* A stroke gets its moment in the history when it first changes a cell. */
bool game_paint(Game *game, Segment segment, Task *task)
{
    Moment *before = NULL;
    game->in_stroke = game->in_stroke && segment.continues;
    if (!game->in_stroke &&
        !game_remember(game, segment.state ? "Drawing" : "Erasing", &before, &task->error))
        return false;
    bool changed = false;
    bool drawn = draw_segment(game->board.pattern.world, segment, &changed, &task->error);
    if (!changed) {
        moment_free(before);
        return drawn;
    }
    game_commit(game, before);
    game->board.drawn_version = game->board.version;
    game->in_stroke = true;
    return drawn;
}
