/* The actions that change the board. Each builds its result aside, and swaps it in only after the
 * last thing that can fail. */
#include "core/game/game_private.h"

#include "core/world/pen.h"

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
    spec.stats = game_wants_statistics(game, &game->board);
    if (grid_equal(spec.grid, grid))
        return true;
    spec.grid = grid;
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
    World *empty = world_new(game_spec(game, old.rule, old.grid), 0, &task->error);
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
