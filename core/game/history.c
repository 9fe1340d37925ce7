#include "history.h"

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
    Moment **link = &history->undo;
    for (int depth = 0; *link && depth < MAX_UNDO; depth++)
        link = &(*link)->next;
    cut(link);
}

static void swap(Board *a, Board *b)
{
    Board kept = *a;
    *a = *b;
    *b = kept;
}

const char *history_travel(Moment **from, Moment **to, Board *board, Board *restore_point)
{
    Moment *moment = *from;
    if (!moment)
        return NULL;
    swap(board, &moment->board);
    swap(restore_point, &moment->restore_point);
    *from = moment->next;
    moment->next = *to;
    *to = moment;
    return moment->action;
}

bool history_shed(History *history)
{
    bool has_old = history->undo && history->undo->next;
    Moment **link = has_old ? &history->undo->next : &history->redo;
    if (!*link)
        return false;
    while ((*link)->next)
        link = &(*link)->next;
    cut(link);
    return true;
}

void history_free(History *history)
{
    cut(&history->undo);
    cut(&history->redo);
}
