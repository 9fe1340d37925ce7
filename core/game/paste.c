/* The clip: where it comes from, how it is turned and played, and how it is put down. */
#include "core/analysis/identify.h"
#include "core/game/change.h"
#include "core/game/game_private.h"
#include "core/game/hexagons.h"

#include <stdlib.h>

static bool has_clip(const Game *game, Error *error)
{
    return game->clip.world || fail(error, "there is nothing to place");
}

/* A copy of some cells, turned, with its middle at (0, 0). */
static Clip centred(const Game *game, Clip cells, Placement placement, Task *task)
{
    Area size = region_placed(cells.area, placement);
    placement.x = -(int64_t)(area_width(size) / 2);
    placement.y = -(int64_t)(area_height(size) / 2);
    World *world = region_new_draft(game->board.pattern.world, &task->error);
    if (world && region_copy(cells.world, cells.area, world, placement, task))
        return (Clip){world, region_placed(cells.area, placement)};
    world_free(world);
    return (Clip){0};
}

/* Only what comes back has a past that can be known: its future, moved back by whole periods. This
 * changes a phase below 0 into that future one. */
static bool find_past(World *start, int64_t *phase, Placement *shift, Task *task)
{
    Identity *identity = identify_world(start, IDENTIFY_GENERATIONS, DEPTH_KIND, task);
    if (!identity)
        return false;
    bool comes_back = identity_comes_back(identity);
    if (comes_back) {
        int64_t ahead = modulo(*phase, identity->period);
        int64_t periods = (*phase - ahead) / identity->period;
        *shift = (Placement){.x = periods * identity->dx, .y = periods * identity->dy};
        *phase = ahead;
    }
    identity_free(identity);
    return comes_back ||
           fail(&task->error,
                "only an oscillator or a spaceship can go back before its first phase");
}

/* What some cells become when they are alone on the plane, under the board's rule. */
static Clip played(const Game *game, Clip start, int64_t phase, Task *task)
{
    WorldSpec spec = world_spec(game->board.pattern.world);
    World *world = world_convert(start.world, (WorldSpec){spec.resources, .rule = spec.rule}, task);
    Placement to = {0};
    CellCounts counts;
    Clip clip = {0};
    if (world && (phase >= 0 || find_past(world, &phase, &to, task)) &&
        pace_advance(&world, phase, (Itinerary){.pace = PACE_AUTO}, task) &&
        world_count(world, &counts, &task->error) &&
        (counts.population > 0 || fail(&task->error, "by then the pattern has died out"))) {
        to.x += counts.bounds.left;
        to.y += counts.bounds.top;
        clip = (Clip){region_extract(world, counts.bounds, to, task),
                      region_placed(counts.bounds, to)};
    }
    world_free(world);
    return clip;
}

/* Takes `start` in any case, which is absent if it could not be made. */
static bool set_clip(Game *game, Clip start, int64_t phase, Task *task)
{
    if (!start.world)
        return false;
    Clip clip = phase ? played(game, start, phase, task)
                      : (Clip){world_copy(start.world, &task->error), start.area};
    if (!clip.world) {
        world_free(start.world);
        return false;
    }
    world_free(game->clip_start.world);
    world_free(game->clip.world);
    game->clip_start = start;
    game->clip = clip;
    game->clip_phase = phase;
    return true;
}

const Clip *game_clip(const Game *game)
{
    return &game->clip;
}

int64_t game_clip_phase(const Game *game)
{
    return game->clip_phase;
}

bool game_clip_from_board(Game *game, Area area, Task *task)
{
    Clip cells = {game->board.pattern.world, area};
    return set_clip(game, centred(game, cells, (Placement){0}, task), 0, task);
}

bool game_clip_from_pattern(Game *game, const char *path, const char *text, uint8_t brush,
                            Task *task)
{
    Clip draft;
    if (!clip_read(game->runtime, world_spec(game->board.pattern.world).rule, path, text, &draft,
                   task))
        return false;
    const Rule *own = world_spec(game->board.pattern.world).rule,
               *its = world_spec(draft.world).rule;
    bool takes_brush = own->has_species && its->states == 2;
    if (!takes_brush && strcmp(own->bare_notation, its->bare_notation) != 0)
        task_warn(task,
                  "That pattern is meant for %s, and this board plays %s; loading it instead "
                  "brings its rule",
                  its->name, own->name);
    /* The trace in a LifeHistory pattern must not come alive on a Life board. */
    if (own->states == 2 && its->states > 2) {
        World *sieved = region_without_scenery(draft.world, task);
        world_free(draft.world);
        draft.world = sieved;
    }
    Placement placement = {.recolor = takes_brush ? brush : 0};
    bool is_set = draft.world && set_clip(game, centred(game, draft, placement, task), 0, task);
    world_free(draft.world);
    return is_set;
}

bool game_turn_clip(Game *game, Turn turn, Task *task)
{
    Clip start = game->clip_start, hexagons = {0};
    if (!has_clip(game, &task->error))
        return false;
    if (world_spec(game->board.pattern.world).rule->traits.lattice == LATTICE_SQUARE)
        start = centred(game, start, (Placement){.turn = turn}, task);
    else if (hexagons_turn(start.world, start.area, turn, &hexagons, task))
        start = centred(game, hexagons, (Placement){0}, task);
    else
        return false;
    world_free(hexagons.world);
    return set_clip(game, start, game->clip_phase, task);
}

bool game_advance_clip(Game *game, int64_t generations, Task *task)
{
    Clip start = game->clip_start;
    if (!has_clip(game, &task->error))
        return false;
    int period = world_spec(game->board.pattern.world).rule->traits.period;
    int64_t phase = game->clip_phase + generations;
    phase += generations > 0 ? modulo(-phase, period) : -modulo(phase, period);
    if (llabs(phase) > MAX_STEP)
        return fail(&task->error, "a phase is limited to 2^48 rounds either way");
    start.world = world_copy(start.world, &task->error);
    return set_clip(game, start, phase, task);
}

/* Each of these gets a copy of the board, the board itself, and the clip's cells in their place. */

static bool combine_xor(World *result, const World *board, Clip clip, Task *task)
{
    Placement in_place = {.x = clip.area.left, .y = clip.area.top};
    return region_clear(result, clip.world, clip.area, true, task) &&
           region_clear(clip.world, board, clip.area, true, task) &&
           region_copy(clip.world, clip.area, result, in_place, task);
}

static bool combine_and(World *result, const World *board, Clip clip, Task *task)
{
    Placement in_place = {.x = clip.area.left, .y = clip.area.top};
    World *uncovered = region_extract(board, clip.area, in_place, task);
    bool is_done = uncovered && region_clear(uncovered, clip.world, clip.area, true, task) &&
                   region_clear(result, uncovered, clip.area, true, task);
    world_free(uncovered);
    return is_done;
}

static World *combined(Game *game, Placement placement, PasteMode mode, Task *task)
{
    World *board = game->board.pattern.world;
    Clip clip = {region_extract(game->clip.world, game->clip.area, placement, task),
                 region_placed(game->clip.area, placement)};
    World *result = clip.world ? world_copy(board, &task->error) : NULL;
    if (result && !(mode == PASTE_XOR ? combine_xor : combine_and)(result, board, clip, task)) {
        world_free(result);
        result = NULL;
    }
    world_free(clip.world);
    return result;
}

bool game_paste(Game *game, int64_t x, int64_t y, PasteMode mode, Task *task)
{
    Placement placement = {.x = x, .y = y};
    Clip clip = game->clip;
    Area area = region_placed(clip.area, placement);
    if (!has_clip(game, &task->error))
        return false;
    if (mode == PASTE_OR || mode == PASTE_COPY)
        return change_apply(
            game, "Paste",
            (Change){area, mode == PASTE_COPY, false, clip.world, clip.area, placement}, task);
    return change_check_fit(game, area, &task->error) &&
           change_adopt(game, combined(game, placement, mode, task), game->board.pattern.world,
                        "Paste", &task->error);
}
