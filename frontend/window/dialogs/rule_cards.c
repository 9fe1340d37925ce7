#include "frontend/window/dialogs/rule_cards.h"

#include "core/base/str.h"
#include "frontend/window/common/library_scan.h"

#include <math.h>
#include <stdlib.h>

#define SECONDS_A_PICTURE 0.08

enum { PICTURE_SAMPLES = 176 };

static void take_library(void *client, PatternLibrary library)
{
    RuleCards *cards = client;
    int count = 0;
    while (catalog_entry(cards->catalog, count))
        count++;
    cards->items = calloc((size_t)count + 1, sizeof *cards->items);
    for (; cards->items && cards->count < count; cards->count++) {
        RuleCard *card = &cards->items[cards->count];
        card->entry = catalog_entry(cards->catalog, cards->count);
        const LibraryItem *pattern = showcase_pattern(&library, card->entry);
        str_copy(card->showcase.rule, sizeof card->showcase.rule, card->entry->name);
        card->showcase.pattern = path_of(pattern ? pattern->path : "");
    }
    pattern_library_free(&library);
}

void rule_cards_open(RuleCards *cards, Services *services)
{
    cards->services = services;
    cards->catalog = runtime_catalog(services->launch.runtime);
    library_scan_start(services, take_library, cards);
}

void rule_cards_close(RuleCards *cards)
{
    background_forget(cards->services->background, cards);
    for (int i = 0; i < cards->count; i++) {
        preview_free(cards->items[i].picture);
        showcase_free(&cards->items[i].showcase);
    }
    free(cards->items);
    catalog_release(cards->catalog);
}

typedef struct {
    Runtime *runtime;
    RuleCard *card; /* which only the window's thread touches */
    Showcase showcase;
    Path module; /* whose source to look for, or "" */

    Preview *picture;
    bool has_source;
    Error problem;
} PictureJob;

static bool make_picture(void *own, Task *task)
{
    PictureJob *job = own;
    job->picture = showcase_next(&job->showcase, job->runtime, PICTURE_SAMPLES, task);
    job->has_source =
        job->module.text[0] && file_info(rule_build_find_source(job->module.text).text).exists;
    job->problem = task->error;
    return true;
}

static void take_picture(void *own, void *client)
{
    (void)client;
    PictureJob *job = own;
    RuleCard *card = job->card;
    preview_free(card->picture);
    card->picture = job->picture;
    card->showcase = job->showcase;
    card->has_source |= job->has_source;
    card->is_busy = false;
    if (!card->picture)
        card->problem = job->problem;
    job->picture = NULL;
    job->showcase.world = NULL;
}

static void free_job(void *own)
{
    PictureJob *job = own;
    preview_free(job->picture);
    showcase_free(&job->showcase);
}

void rule_cards_keep_moving(RuleCards *cards, RuleCard *card)
{
    static const JobKind kind = {sizeof(PictureJob), make_picture, take_picture,
                                 .clean_up = free_job};
    Services *services = cards->services;
    Ui *ui = &services->ui;
    if (card->is_busy || card->problem.message[0])
        return;
    if (ui->now < card->due) {
        ui_wake_at(ui, card->due);
        return;
    }
    PictureJob job = {services->launch.runtime, card, card->showcase,
                      .module = path_of(card->picture ? "" : card->entry->file)};
    card->is_busy = background_post(services->background, &kind, &job, cards);
    card->showcase.world = card->is_busy ? NULL : card->showcase.world;
    card->due = ceil(ui->now / SECONDS_A_PICTURE + 0.5) * SECONDS_A_PICTURE; /* all in step */
}
