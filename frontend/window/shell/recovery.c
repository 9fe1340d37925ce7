#include "frontend/window/shell/recovery.h"

#include "core/base/str.h"
#include "frontend/ui/question.h"
#include "frontend/window/shell/opening.h"

#include <stdlib.h>

enum { MOST_NAMED = 6 };

typedef struct {
    AbandonedAutosaves work;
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
    const AbandonedAutosaves *work = &((Recovery *)job)->work;
    AutosaveFolder folder;
    for (size_t i = 0; i < work->count; i++)
        if (autosave_folder_claim(&folder, work->items[i].folder.text, &task->error))
            autosave_folder_remove(&folder);
    return false;
}

static void take_confirmation(void *client, int answer, void *about)
{
    static const JobKind discarding = {sizeof(Recovery), discard, .clean_up = free_items};
    if (answer == 0 &&
        background_post(((Tabs *)client)->services->background, &discarding, about, client))
        ((Recovery *)about)->work.items = NULL;
}

/* NULL if there is no memory. */
static Recovery *take_over(Recovery *recovery)
{
    Recovery *own = malloc(sizeof *own);
    if (own) {
        *own = *recovery;
        recovery->work.items = NULL;
    }
    return own;
}

static void take_answer(void *client, int answer, void *about)
{
    static const Question confirming = {
        "Discard them all?", {"Discard All", "Keep Them"}, take_confirmation, free_whole, true};
    Tabs *tabs = client;
    AbandonedAutosaves *work = &((Recovery *)about)->work;
    for (size_t i = 0; answer == 0 && i < MIN(work->count, MAX_TABS); i++)
        opening_recover(tabs, work->items[i].folder.text);
    Recovery *own = answer == 1 && work->count > 1 ? take_over(about) : NULL;
    if (own)
        question_ask(&tabs->services->dialogs, &confirming, tabs, own,
                     "The changes to %zu boards will be gone for good. To choose among them, bring "
                     "them back and close those that you do not want.",
                     work->count);
    else if (answer == 1 && work->count == 1)
        take_confirmation(tabs, 0, about);
}

static void list_names(const AbandonedAutosaves *work, char *text, size_t size)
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
    autosave_folder_find_abandoned(&((Recovery *)job)->work);
    return true;
}

static void ask(void *job, void *client)
{
    static const Question question = {"Bring back your work?",
                                      {"Bring Back", "Discard", "Not Now"},
                                      take_answer,
                                      .forget = free_whole};
    Services *services = ((Tabs *)client)->services;
    Recovery *found = job, *own = found->work.count ? take_over(found) : NULL;
    if (!found->work.count && found->is_asked_for)
        messages_post(&services->messages, MESSAGE_INFO, "No window has left unsaved work behind");
    if (!own)
        return;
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
