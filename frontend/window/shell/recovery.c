#include "frontend/window/shell/recovery.h"

#include "core/base/str.h"
#include "frontend/ui/question.h"
#include "frontend/window/shell/opening.h"

#include <stdlib.h>

enum { MOST_NAMED = 6 };

typedef struct {
    LeftWorkList work;
    bool is_asked_for;
} Recovery;

static void free_items(void *recovery)
{
    free(((Recovery *)recovery)->work.items);
}

static void free_whole(void *recovery)
{
    free_items(recovery);
    free(recovery);
}

static bool discard(void *job, Task *task)
{
    const LeftWorkList *work = &((Recovery *)job)->work;
    AutosaveFolder store;
    for (size_t i = 0; i < work->count; i++)
        if (autosave_folder_claim(&store, work->items[i].folder.text, &task->error))
            autosave_folder_remove(&store);
    return false;
}

static void take_answer(void *client, int answer, void *about)
{
    static const JobKind discarding = {sizeof(Recovery), discard, .clean_up = free_items};
    Tabs *tabs = client;
    LeftWorkList *work = &((Recovery *)about)->work;
    for (size_t i = 0; answer == 0 && i < MIN(work->count, MAX_TABS); i++)
        opening_recover(tabs, work->items[i].folder.text);
    if (answer == 1 && background_post(tabs->services->background, &discarding, about, tabs))
        work->items = NULL;
}

static void list_names(const LeftWorkList *work, char *text, size_t size)
{
    text[0] = '\0';
    for (size_t i = 0; i < MIN(work->count, MOST_NAMED); i++) {
        const char *origin = work->items[i].origin.text;
        str_append(text, size, "\n•  %.100s", *origin ? path_name(origin) : "An untitled board");
    }
    if (work->count > MOST_NAMED)
        str_append(text, size, "\n•  and %zu more", work->count - MOST_NAMED);
}

static bool find(void *job, Task *task)
{
    (void)task;
    autosave_folder_find_left(&((Recovery *)job)->work);
    return true;
}

static void ask(void *job, void *client)
{
    static const Question question = {
        "Bring back your work?", {"Bring Back", "Discard", "Not Now"}, take_answer, free_whole};
    Services *services = ((Tabs *)client)->services;
    Recovery *found = job, *own = found->work.count ? malloc(sizeof *own) : NULL;
    if (!found->work.count && found->is_asked_for)
        messages_post(&services->messages, MESSAGE_INFO, "No window has left unsaved work behind");
    if (!own)
        return;
    *own = *found;
    found->work.items = NULL;
    char names[MESSAGE_SIZE];
    list_names(&own->work, names, sizeof names);
    question_ask(&services->dialogs, &question, client, own,
                 "Life was ended before changes had been saved. It has kept them:\n%s", names);
}

void recovery_offer(Tabs *tabs, bool is_asked_for)
{
    static const JobKind kind = {sizeof(Recovery), find, ask, free_items, .is_awaited = true};
    background_post(tabs->services->background, &kind, &(Recovery){.is_asked_for = is_asked_for},
                    tabs);
}
