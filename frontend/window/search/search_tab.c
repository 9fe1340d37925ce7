#include "frontend/window/search/search_tab.h"

#include "core/os/system.h"

#include <stdlib.h>

#define REPORT_SECONDS 0.25

typedef struct {
    Runtime *runtime;
    Rule *rule;
    ObjectNames names;
} NamesJob;

static bool load_names(void *context, Task *task)
{
    (void)task;
    NamesJob *job = context;
    Catalog *catalog = runtime_catalog(job->runtime);
    object_names_load(&job->names, catalog, job->rule);
    catalog_release(catalog);
    return true;
}

static void take_names(void *context, void *client)
{
    NamesJob *job = context;
    SearchTab *tab = client;
    ObjectNames old = tab->names;
    tab->names = job->names;
    job->names = old;
}

static void drop_names(void *context)
{
    NamesJob *job = context;
    object_names_free(&job->names);
    rule_release(job->rule);
}

static void ask_for_names(SearchTab *tab)
{
    static const JobKind kind = {sizeof(NamesJob), load_names, take_names, .clean_up = drop_names};
    NamesJob job = {tab->services->launch.runtime,
                    .rule = rule_retain(search_tab_plan(tab)->spec.rule)};
    if (!background_post(tab->services->background, &kind, &job, tab))
        drop_names(&job);
}

static void start(SearchTab *tab)
{
    int threads = pool_threads(search_tab_plan(tab)->spec.resources->pool);
    tab->started_from = search_totals(tab->search).soups;
    tab->started_at = system_clock();
    tab->trouble = (Error){0};
    tab->is_running = search_start(tab->search, INT64_MAX, true, threads, &tab->trouble);
}

static void drop_finds(SearchTab *tab)
{
    background_forget(tab->services->background, tab);
    search_tab_choose(tab, NULL);
    object_names_free(&tab->names);
    free(tab->report.finds);
    tab->report = (Report){0};
    search_free(tab->search);
}

void search_tab_start_again(SearchTab *tab)
{
    Error error;
    Search *search = search_new(&tab->wanted, &error);
    if (!search) {
        messages_post(&tab->services->messages, MESSAGE_ERROR, "%s", error.message);
        return;
    }
    drop_finds(tab);
    tab->search = search;
    tab->rate = 0;
    tab->card_scroll = 0;
    ask_for_names(tab);
    start(tab);
}

SearchTab *search_tab_new(Services *services, Rule *rule)
{
    SearchTab *tab = calloc(1, sizeof *tab);
    if (!tab) {
        messages_post(&services->messages, MESSAGE_ERROR, "There is no memory for a search");
        return NULL;
    }
    tab->services = services;
    tab->wanted = (SearchPlan){{runtime_resources(services->launch.runtime), .rule = rule},
                               .symmetry = soup_symmetries};
    search_draw_root(&tab->wanted);
    search_tab_start_again(tab);
    if (tab->search)
        return tab;
    free(tab);
    return NULL;
}

void search_tab_free(SearchTab *tab)
{
    if (tab)
        drop_finds(tab);
    free(tab);
}

void search_tab_start_or_stop(SearchTab *tab)
{
    if (tab->is_running)
        search_stop(tab->search);
    else
        start(tab);
}

bool search_tab_is_rule_rebuilt(const SearchTab *tab)
{
    const Rule *old = search_tab_plan(tab)->spec.rule, *rule = tab->wanted.spec.rule;
    return !rule_is_same(old, rule) && strcmp(old->notation, rule->notation) == 0;
}

const char *search_tab_difference(const SearchTab *tab)
{
    const SearchPlan *plan = search_tab_plan(tab), *wanted = &tab->wanted;
    if (!rule_is_same(plan->spec.rule, wanted->spec.rule))
        return search_tab_is_rule_rebuilt(tab) ? "The rule has been rebuilt"
                                               : "The rule has been changed";
    return plan->symmetry != wanted->symmetry      ? "The symmetry has been changed"
           : strcmp(plan->root, wanted->root) != 0 ? "The root has been changed"
                                                   : NULL;
}

void search_tab_update(SearchTab *tab)
{
    Ui *ui = &tab->services->ui;
    if (!tab->is_running)
        return;
    tab->is_running = !search_wait(tab->search, 0);
    ui_wake_at(ui, ui->now + REPORT_SECONDS / 2);
    if (tab->is_running && (ui->now < tab->reported_at + REPORT_SECONDS || ui->held))
        return;
    if (search_is_fine(tab->search, &tab->trouble))
        tab->trouble = (Error){0};
    search_report(tab->search, &tab->report, &tab->trouble);
    tab->reported_at = ui->now;
    if (tab->is_running && ui->now > tab->started_at)
        tab->rate =
            (double)(tab->report.totals.soups - tab->started_from) / (ui->now - tab->started_at);
}

bool search_tab_has_finds(SearchTab *tab)
{
    return search_totals(tab->search).soups > 0;
}

const Find *search_tab_chosen(const SearchTab *tab)
{
    for (size_t i = 0; i < tab->report.count; i++)
        if (tab->report.finds[i].apgcode == tab->chosen)
            return &tab->report.finds[i];
    return NULL;
}

void search_tab_choose(SearchTab *tab, const Find *find)
{
    Task task = {0};
    measures_free(&tab->measures);
    tab->panel_scroll = 0;
    bool is_measured = find && measures_of_object(&tab->measures, find->example,
                                                  search_tab_plan(tab)->spec, &task);
    if (find && !is_measured)
        messages_post(&tab->services->messages, MESSAGE_ERROR, "%s", task.error.message);
    tab->chosen = is_measured ? find->apgcode : NULL;
}
