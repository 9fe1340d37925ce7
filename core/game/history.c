#include "core/game/history.h"

Moment *moment_new(const Board *board, World *world, const Board *restore_point, const char *label,
                   Error *error)
{
    Budget *budget = &world_spec(world).resources->budget;
    Moment *moment = budget_allocate(budget, FOR_ANYTHING, sizeof *moment, error);
    if (!moment)
        return NULL;
    moment->label = label;
    if (!board_copy(&moment->restore_point, restore_point, error)) {
        budget_free(moment);
        return NULL;
    }
    moment->board = board_with_world(board, world);
    return moment;
}

void moment_free(Moment *moment)
{
    for (Moment *next; moment; moment = next) {
        next = moment->next;
        board_free(&moment->board);
        board_free(&moment->restore_point);
        budget_free(moment);
    }
}

static void cut(Moment **link)
{
    moment_free(*link);
    *link = NULL;
}

void history_push(History *history, Moment *moment)
{
    cut(&history->redo);
    moment->next = history->undo;
    history->undo = moment;
    int depth = 0;
    for (; moment; moment = moment->next)
        depth++;
    if (depth > MAX_UNDO)
        history_shed(history);
}

static void swap(Board *a, Board *b)
{
    Board kept = *a;
    *a = *b;
    *b = kept;
}

void history_travel(Moment **from, Moment **to, Board *board, Board *restore_point)
{
    Moment *moment = *from;
    swap(board, &moment->board);
    swap(restore_point, &moment->restore_point);
    *from = moment->next;
    moment->next = *to;
    *to = moment;
}

void history_drop(Moment **from)
{
    Moment *moment = *from;
    *from = moment->next;
    moment->next = NULL;
    moment_free(moment);
}

static bool shed_furthest(Moment **link)
{
    if (!*link)
        return false;
    while ((*link)->next)
        link = &(*link)->next;
    cut(link);
    return true;
}

bool history_shed(History *history)
{
    return (history->undo && shed_furthest(&history->undo->next)) || shed_furthest(&history->redo);
}

void history_free(History *history)
{
    cut(&history->undo);
    cut(&history->redo);
}
