#include "frontend/window/shell/authoring.h"

#include "core/actions/actions.h"
#include "core/base/str.h"
#include "core/os/shared_object.h"
#include "frontend/ui/prompt.h"
#include "frontend/window/common/build_digest.h"

enum { ERRORS_SHOWN = 3 };

void authoring_free(Authoring *authoring)
{
    catalog_release(authoring->catalog);
}

static bool offers(const Catalog *catalog, const char *name)
{
    const CatalogEntry *entry;
    int index = 0;
    while ((entry = catalog_entry(catalog, index)) && strcmp(entry->name, name) != 0)
        index++;
    return entry;
}

static void take_catalog(Authoring *authoring)
{
    Messages *messages = &authoring->tabs->services->messages;
    Catalog *old = authoring->catalog;
    Catalog *catalog = authoring->catalog =
        runtime_catalog(authoring->tabs->services->launch.runtime);
    if (old && catalog != old) {
        const CatalogEntry *entry;
        for (int i = 0; (entry = catalog_entry(catalog, i)); i++)
            if (!offers(old, entry->name))
                messages_post(messages, MESSAGE_INFO, "%s is now in the Rule menu", entry->name);
        Task task = messages_task(messages);
        catalog_warn(catalog, old, &task);
        authoring->catalog_serial++;
    }
    catalog_release(old);
}

static void show_errors(Messages *messages, const BuildReport *report)
{
    char text[MESSAGE_SIZE];
    build_digest(report, "error", ERRORS_SHOWN, text, sizeof text);
    messages_post(messages, MESSAGE_STANDING, "%s%s", text[0] ? text : report->error.message,
                  text[0] ? "\nRule > Modules and Problems has all that the compiler said." : "");
}

static void take_build(Authoring *authoring)
{
    const BuildReport *report = &authoring->last_build;
    Messages *messages = &authoring->tabs->services->messages;
    messages_dismiss(messages, MESSAGE_STANDING);
    if (!report->is_built)
        show_errors(messages, report);
    Tab *tab = tabs_find(authoring->tabs, authoring->player);
    if (!report->is_built || !tab || strcmp(report->source.text, authoring->to_play.text) != 0)
        return;

    const CatalogEntry *entry;
    int index = 0;
    while ((entry = catalog_entry(authoring->catalog, index)) &&
           strcmp(entry->file, report->build.module.text) != 0)
        index++;
    if (!entry)
        return;
    tab_choose_rule(tab, entry->name, (Then){0});
    authoring->to_play = path_of("");
    messages_post(messages, MESSAGE_INFO, "Edit %s; each save changes the rule",
                  report->source.text);
}

static Path source_of(const Rule *rule)
{
    Path source = path_of(module_path(rule->module));
    source.text[strlen(source.text) - strlen(SHARED_OBJECT_SUFFIX)] = '\0';
    str_append(source.text, PATH_SIZE, ".c");
    return source;
}

typedef struct {
    Path source;
    char name[RULE_NAME_SIZE]; /* for a new one */
    bool exists;
    Error error;
} SourceJob;

static bool look_for_source(void *own, Task *task)
{
    (void)task;
    SourceJob *job = own;
    job->exists = file_info(job->source.text).exists;
    return true;
}

static void note_source(void *job, void *authoring)
{
    ((Authoring *)authoring)->has_source = ((const SourceJob *)job)->exists;
}

/* A hidden tab hears of a new catalog only when it is shown again. */
static void follow_current_tab(Authoring *authoring)
{
    static const JobKind kind = {sizeof(SourceJob), look_for_source, .finish = note_source};
    Tab *tab = authoring->tabs->current;
    if (tab->catalog_seen != authoring->catalog_serial)
        action_send(tab->session, "rule.refresh", NULL);
    tab->catalog_seen = authoring->catalog_serial;

    const Rule *rule = tab_frame(tab)->rule;
    uint64_t asked = rule ? str_hash(module_path(rule->module)) + authoring->catalog_serial : 0;
    if (rule && asked != authoring->source_asked)
        background_post(tab->services->background, &kind, &(SourceJob){.source = source_of(rule)},
                        authoring);
    authoring->source_asked = asked;
}

void authoring_collect_news(Authoring *authoring)
{
    bool has_build =
        watcher_take_report(authoring->tabs->services->watcher, &authoring->last_build);
    take_catalog(authoring);
    if (has_build)
        take_build(authoring);
    follow_current_tab(authoring);
}

static void work_on(Authoring *authoring, Path source)
{
    Services *services = authoring->tabs->services;
    authoring->to_play = source;
    authoring->player = authoring->tabs->current->session;
    watcher_build(services->watcher, source.text);
    services_edit_file(services, source.text);
}

void authoring_edit_rule(Authoring *authoring)
{
    work_on(authoring, source_of(tab_frame(authoring->tabs->current)->rule));
}

static bool write_template(void *own, Task *task)
{
    (void)task;
    SourceJob *job = own;
    Path folder = rule_path_own_folder();
    if (!folder.text[0])
        error_set(&job->error, "There is no folder for your rules; set HOME");
    else
        job->exists = rule_build_new_source(rule_template_at(0), folder.text, job->name,
                                            &job->source, &job->error) ||
                      file_info(job->source.text).exists;
    return true;
}

static void work_on_template(void *own, void *client)
{
    const SourceJob *job = own;
    Authoring *authoring = client;
    if (job->exists)
        work_on(authoring, job->source);
    else
        messages_post(&authoring->tabs->services->messages, MESSAGE_ERROR, "%s",
                      job->error.message);
}

static bool take_name(void *client, const char *name, Error *problem)
{
    static const JobKind kind = {sizeof(SourceJob), write_template, work_on_template,
                                 .is_awaited = true};
    Authoring *authoring = client;
    SourceJob job = {0};
    str_copy(job.name, sizeof job.name, name);
    return rule_build_check_name(name, problem) &&
           (background_post(authoring->tabs->services->background, &kind, &job, authoring) ||
            fail_memory(problem));
}

void authoring_new_rule(Authoring *authoring)
{
    static const Prompt prompt = {"New rule from template",
                                  "A short C file opens in your editor. Each time that you save "
                                  "it, it is compiled and the board plays by it.",
                                  "Name", "Create", take_name};
    prompt_open(&authoring->tabs->services->dialogs, &prompt, authoring, "MyRule", "");
}
