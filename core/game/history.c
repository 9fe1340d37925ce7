#include "core/game/history.h"

#include <stdlib.h>

Moment *moment_new(const Board *board, const Board *restore_point, const char *action, Error *error)
{
    Moment *moment = calloc(1, sizeof *moment);
    if (!moment) {
        error_set_memory(error);
        return NULL;
    }
    moment->action = action;
    if (board_copy(&moment->board, board, error) &&
        board_copy(&moment->restore_point, restore_point, error))
        return moment;
    moment_free(moment);
    return NULL;
}

void moment_free(Moment *moment)
{
    for (Moment *next; moment; moment = next) {
        next = moment->next;
        board_free(&moment->board);
        board_free(&moment->restore_point);
        free(moment);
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
    board_take_over(board, &moment->board);
    moment->is_precious = moment->board.document.id != board->document.id &&
                          board_has_unsaved_drawing(&moment->board);
    *from = moment->next;
    moment->next = *to;
    *to = moment;
}

static bool any_is_precious(const Moment *moment)
{
    while (moment && !moment->is_precious)
        moment = moment->next;
    return moment;
}

bool history_has_precious(const History *history)
{
    return any_is_precious(history->undo) || any_is_precious(history->redo);
}

static bool shed_furthest(Moment **link)
{
    Moment **furthest = NULL;
    for (; *link; link = &(*link)->next)
        if (!(*link)->is_precious)
            furthest = link;
    if (!furthest)
        return false;
    Moment *moment = *furthest;
    *furthest = moment->next;
    moment->next = NULL;
    moment_free(moment);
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
