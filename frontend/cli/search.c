/* life search: a census of many soups. */
#include "frontend/cli/cli.h"

#include "core/analysis/words.h"
#include "core/base/str.h"
#include "core/os/system.h"
#include "core/search/report_csv.h"
#include "frontend/cli/console.h"
#include "frontend/cli/json.h"
#include "frontend/launch/print.h"

#include <inttypes.h>
#include <stdlib.h>

enum { DEFAULT_SOUPS = 10000, SHOWN_SAMPLES = 3 };

static void json_samples(Json *json, const char *key, const Samples *samples)
{
    json_array(json, key);
    for (int i = 0; i < samples->count; i++)
        json_integer(json, NULL, samples->soups[i]);
    json_end(json);
}

static void json_finds(Json *json, const Report *report)
{
    json_break(json, 1);
    json_object(json, "census");
    for (size_t i = 0; i < report->count; i++)
        json_integer(json, report->finds[i].apgcode, report->finds[i].count);
    json_end(json);
    json_break(json, 1);
    json_object(json, "samples");
    for (size_t i = 0; i < report->count; i++)
        json_samples(json, report->finds[i].apgcode, &report->finds[i].samples);
    json_end(json);
}

/* A rule's name would not tell its parameters. */
static const char *name_of_rule(const Rule *rule)
{
    return rule_is_tuned(rule) ? rule->notation : rule->name;
}

static void print_json(const Report *report, const SearchPlan *plan)
{
    const Totals *totals = &report->totals;
    Json json = {.stream = stdout};
    json_object(&json, NULL);
    json_string(&json, "rule", name_of_rule(plan->spec.rule));
    json_string(&json, "root", plan->root);
    json_string(&json, "symmetry", plan->symmetry->name);
    json_integer(&json, "soups", totals->soups);
    json_integer(&json, "unsettled", totals->unsettled);
    json_samples(&json, "unsettled_soups", &totals->first_unsettled);
    json_finds(&json, report);
    json_break(&json, 1);
    json_array(&json, "longest");
    for (int i = 0; i < totals->longest_count; i++) {
        json_object(&json, NULL);
        json_integer(&json, "soup", totals->longest[i].soup);
        json_integer(&json, "generation", totals->longest[i].generation);
        json_end(&json);
    }
    json_end(&json);
    json_end(&json);
}

static void print_find(const Find *find, const SearchPlan *plan, const ObjectNames *names)
{
    char seeds[SHOWN_SAMPLES * (SEED_SIZE + 1)] = "";
    for (int i = 0; i < MIN(find->samples.count, SHOWN_SAMPLES); i++)
        str_append(seeds, sizeof seeds, " %s", search_seed(plan, find->samples.soups[i]).text);
    const char *name = object_names_find(names, find->apgcode);
    print_line(stdout, "%11s  %-28s %-24s%s", number_grouped(find->count).text,
               name ? name : words_for_object(find->example).text, find->apgcode, seeds);
}

static void print_report(const Report *report, const SearchPlan *plan, const ObjectNames *names)
{
    const Totals *totals = &report->totals;
    print_line(stdout, "%s, symmetry %s, root %s: %s soup%s, %s kind%s of object",
               name_of_rule(plan->spec.rule), plan->symmetry->name, plan->root,
               number_grouped(totals->soups).text, totals->soups == 1 ? "" : "s",
               number_grouped(report->count).text, report->count == 1 ? "" : "s");
    if (report->count)
        printf("\n%11s  %-28s %-24s %s\n", "Count", "Object", "apgcode", "Soups that made it");
    for (size_t i = 0; i < report->count; i++)
        print_find(&report->finds[i], plan, names);
    if (totals->longest_count)
        printf("\n%11s  %s\n", "Settles at", "The longest-lived soups");
    for (int i = 0; i < totals->longest_count; i++)
        print_line(stdout, "%11s  %s", number_grouped(totals->longest[i].generation).text,
                   search_seed(plan, totals->longest[i].soup).text);
    if (totals->unsettled)
        printf("\n%11s  did not settle, and may grow for ever%s:\n",
               number_grouped(totals->unsettled).text,
               totals->unsettled > HAUL_SAMPLES ? "; the first" : "");
    for (int i = 0; i < totals->first_unsettled.count; i++)
        print_line(stdout, "%13s%s", "", search_seed(plan, totals->first_unsettled.soups[i]).text);
    printf("\n--soup SEED opens a soup, with the same rule, symmetry and grid.\n");
}

static bool present(const Launch *launch, const Report *report, const SearchPlan *plan, Task *task)
{
    const char *csv = launch->options.given[FLAG_CSV];
    bool is_json = launch->options.given[FLAG_JSON];
    ObjectNames names = {0};
    if (csv || !is_json) {
        Catalog *catalog = runtime_catalog(launch->runtime);
        object_names_load(&names, catalog, plan->spec.rule);
        catalog_release(catalog);
    }
    if (is_json)
        print_json(report, plan);
    else if (!csv || strcmp(csv, "-") != 0)
        print_report(report, plan, &names);
    Writer *writer = csv ? writer_open(csv, &task->error) : NULL;
    if (writer)
        report_csv_write(writer, report, plan, &names);
    bool is_saved = !csv || (writer && writer_close(writer, true, &task->error));
    object_names_free(&names);
    fflush(stdout);
    if (search_misgiving(report))
        task_warn(task, "%s is not suited to searching: %s", plan->spec.rule->name,
                  search_misgiving(report));
    return is_saved;
}

/* Until it is done, or Ctrl-C is pressed. */
static void watch(Search *search, int64_t soups, Task *task)
{
    double start = system_clock();
    while (!search_wait(search, 0.05)) {
        int64_t done = search_totals(search).soups;
        char note[64];
        str_format(note, sizeof note, "%s soups, %s a second: ", number_grouped(done).text,
                   number_grouped((int64_t)((double)done / (system_clock() - start))).text);
        console_set_note(note);
        if (!task_poll(task, (double)done / (double)soups))
            search_stop(search);
    }
    console_clear();
}

/* Better to know before a long search than after it. */
static bool can_write(const char *path, Error *error)
{
    Writer *writer = path ? writer_open(path, error) : NULL;
    if (writer)
        writer_close(writer, false, &(Error){0});
    return writer || !path;
}

/* What it has is printed even if it has failed. */
static bool run_search(const Launch *launch, Search *search, Task *task)
{
    bool is_counted = launch->options.given[FLAG_SOUPS];
    int64_t soups = is_counted ? launch->options.soups : DEFAULT_SOUPS;
    if (!can_write(launch->options.given[FLAG_CSV], &task->error))
        return false;
    console_catch_interrupt();
    if (!search_start(search, soups, !is_counted,
                      pool_threads(runtime_resources(launch->runtime)->pool), &task->error))
        return false;
    watch(search, soups, task);
    Report report = {0};
    bool is_done = search_report(search, &report, &task->error) &&
                   present(launch, &report, search_plan(search), task) &&
                   search_is_fine(search, &task->error);
    free(report.finds);
    return is_done;
}

bool cli_search(Launch *launch, const char *file, Task *task)
{
    (void)file;
    if (!launch_start_runtime(launch, SCAN_FULLY, task))
        return false;
    SearchPlan plan = {{runtime_resources(launch->runtime), launch_open_rule(launch, task),
                        .grid = launch_soup_grid(launch)},
                       .symmetry = launch->options.symmetry};
    if (launch->options.given[FLAG_ROOT])
        str_copy(plan.root, sizeof plan.root, launch->options.given[FLAG_ROOT]);
    else
        search_draw_root(&plan);
    Search *search = plan.spec.rule ? search_new(&plan, &task->error) : NULL;
    rule_release(plan.spec.rule);
    bool is_done = search && run_search(launch, search, task);
    search_free(search);
    return is_done;
}
