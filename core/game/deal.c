/* Dealing out the species of a rule among the live cells. */
#include "core/game/change.h"
#include "core/game/game_private.h"
#include "core/world/pen.h"

#define MAX_DEALT 1e8

typedef struct {
    Pen pen;
    int species;
    uint64_t random;
    Task *task;
    bool has_failed;
} Deal;

static bool deal_row(Deal *deal, const Patch *patch, int y)
{
    uint64_t live = 0, planes[MAX_PLANES] = {0};
    for (int k = 0; k < patch->planes; k++)
        live |= patch->cells[k * PLANE_WORDS + block_row(y)];
    for (uint64_t rest = live; rest; rest &= rest - 1) {
        uint64_t state = 1 + random_next(&deal->random) % (uint64_t)deal->species;
        for (int k = 0; k < patch->planes; k++)
            planes[k] |= state >> k & 1 ? rest & -rest : 0;
    }
    return !live || pen_word(&deal->pen, patch->x, patch->y + y, live, planes, &deal->task->error);
}

static bool deal_block(void *context, const Patch *patch)
{
    Deal *deal = context;
    deal->has_failed = !task_poll(deal->task, PROGRESS_UNKNOWN);
    for (int y = 0; y < BLOCK_SIDE && !deal->has_failed; y++)
        deal->has_failed = !deal_row(deal, patch, y);
    return !deal->has_failed;
}

bool game_deal_species(Game *game, uint64_t seed, Task *task)
{
    World *board = game->board.pattern.world;
    CellCounts counts;
    if (!world_count(board, &counts, &task->error))
        return false;
    if (counts.population > MAX_DEALT)
        return fail(&task->error, "at most %s cells can be dealt out",
                    number_grouped(MAX_DEALT).text);
    World *copy = world_copy(board, &task->error);
    if (!copy)
        return false;
    Deal deal = {.species = world_spec(board).rule->states - 1, seed, task};
    pen_begin(&deal.pen, copy);
    world_visit(board, &(Visit){counts.bounds, .found = deal_block, &deal});
    if (pen_end(&deal.pen, !deal.has_failed, &task->error))
        return change_adopt(game, copy, board, "Deal", &task->error);
    world_free(copy);
    return false;
}
