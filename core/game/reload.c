/* Keeping the board's rule up to date with the modules. */
#include "core/game/game_private.h"

#include "core/base/str.h"

const Catalog *game_catalog(Game *game)
{
    Catalog *catalog = runtime_catalog(game->runtime);
    if (catalog != game->catalog) {
        rule_release(game->latest);
        game->latest = NULL;
        game->has_new_catalog = true;
        game->spared_version = 0;
    }
    catalog_release(game->catalog);
    return game->catalog = catalog;
}

/* Undo and Restore can bring back a board from before the last reload, so the answer is kept. */
static Rule *latest_version(Game *game, const Rule *rule, Task *task)
{
    if (game->latest && strcmp(game->latest->notation, rule->notation) == 0 &&
        !rule_own_text(game->latest) && !rule_own_text(rule))
        return game->latest;
    rule_release(game->latest);
    return game->latest = catalog_reopen(game->catalog, rule, task);
}

/* An edit, as it costs some cells their states. The board that Undo then brings back is spared. */
static bool reload_with_loss(Game *game, Rule *rule, Count lost, Task *task)
{
    if (game->board.version == game->spared_version)
        return fail(&task->error, "the new build lacks some of these cells' states");
    if (!game_change_rule(game, rule, task))
        return false;
    task_warn(task, "The new %s lacks the state of %s cell%s; Undo brings %s back", rule->name,
              number_grouped(lost).text, lost > 1 ? "s" : "", lost > 1 ? "them" : "it");
    return true;
}

/* Otherwise the new code takes the old one's place without an edit. */
static bool reload(Game *game, Task *task)
{
    World *world = game->board.pattern.world;
    WorldSpec spec = world_spec(world);
    const Rule *old = spec.rule;
    spec.rule = latest_version(game, old, task);
    if (!spec.rule || rule_is_same(spec.rule, old))
        return spec.rule != NULL;
    CellCounts counts;
    Count lost = 0;
    if (spec.rule->states < old->states && !world_count(world, &counts, &task->error))
        return false;
    for (int state = spec.rule->states; state < old->states; state++)
        lost += counts.states[state];
    if (lost > 0)
        return reload_with_loss(game, spec.rule, lost, task);
    world = world_convert(world, spec, task);
    if (world) {
        board_convert(&game->board, world);
        board_forget_timeline(&game->board);
    }
    return world != NULL;
}

void game_refresh_rule(Game *game, Task *task)
{
    game_catalog(game);
    if (!game->has_new_catalog || !game->board.pattern.world)
        return;
    uint64_t last_complaint = game->complaint;
    game->complaint = reload(game, task) ? 0 : str_hash(task->error.message);
    if (game->complaint && game->complaint != last_complaint)
        task_warn(task, "%s keeps running as it was: %s",
                  world_spec(game->board.pattern.world).rule->name, task->error.message);
}
