#include "frontend/window/shell/authoring.h"

#include "core/actions/actions.h"
#include "core/base/str.h"
#include "frontend/ui/prompt.h"
#include "frontend/window/common/build_digest.h"
#include "frontend/window/dialogs/template_dialog.h"
#include "frontend/window/tab/rule_choice.h"

enum { COMPLAINTS_SHOWN = 3 };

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

static void show_complaints(Messages *messages, const BuildReport *report)
{
    char text[MESSAGE_SIZE];
    build_digest(report, report->is_built ? "warning" : "error", COMPLAINTS_SHOWN, text,
                 sizeof text);
    if (!text[0] && report->is_built)
        return;
    messages_post(messages, report->is_built ? MESSAGE_WARNING : MESSAGE_STANDING, "%s%s",
                  text[0] ? text : report->error.message,
                  text[0] ? "\nRule > Modules and Problems has all that the compiler said." : "");
    messages_sign(messages, report);
}

static void take_build(Authoring *authoring)
{
    const BuildReport *report = &authoring->last_build;
    Messages *messages = &authoring->tabs->services->messages;
    messages_withdraw(messages, report);
    show_complaints(messages, report);
    Tab *tab = tabs_find(authoring->tabs, authoring->to_play_in);
    if (!report->is_built || !tab || strcmp(report->source.text, authoring->to_play.text) != 0)
        return;

    const CatalogEntry *entry;
    int index = 0;
    while ((entry = catalog_entry(authoring->catalog, index)) &&
           strcmp(entry->file, report->build.module.text) != 0)
        index++;
    if (!entry)
        return;
    const Rule *rule = tab_frame(tab)->rule;
    if (authoring->to_play_is_copy && rule && strcmp(rule->name, authoring->original_name) == 0)
        rule_choice_play_copy(tab, entry->name);
    else
        rule_choice_pick(tab, entry);
    authoring->to_play = path_of("");
    messages_post(messages, MESSAGE_INFO, "Edit %s; each save changes the rule",
                  report->source.text);
}

typedef struct {
    Path module, path;
    CSource source; /* if it is there */
} SourceJob;

static bool look_for_source(void *own, Task *task)
{
    (void)task;
    SourceJob *job = own;
    job->path = rule_build_find_source(job->module.text);
    job->source = file_info(job->path.text).exists ? job->source : C_SOURCE_ABSENT;
    return true;
}

static void note_source(void *own, void *client)
{
    const SourceJob *job = own;
    Authoring *authoring = client;
    authoring->source = job->source;
    authoring->source_path = job->path;
}

static SourceJob source_job(const Catalog *catalog, const Rule *rule)
{
    const char *module = module_path(rule->module);
    const Candidate *file;
    int index = 0;
    while ((file = catalog_candidate(catalog, index)) && strcmp(file->path.text, module) != 0)
        index++;
    return (SourceJob){path_of(module),
                       .source = file && file->is_bundled ? C_SOURCE_BUNDLED : C_SOURCE_OWN};
}

/* A hidden tab hears of a new catalog only when it is shown again. */
static void follow_current_tab(Authoring *authoring)
{
    static const JobKind kind = {sizeof(SourceJob), look_for_source, note_source,
                                 .is_awaited = true};
    Tab *tab = authoring->tabs->current;
    if (tab->catalog_seen != authoring->catalog_serial)
        action_send(tab->session, "rule.refresh", NULL);
    tab->catalog_seen = authoring->catalog_serial;

    const Rule *rule = tab_frame(tab)->rule;
    uint64_t asked = rule ? str_hash(module_path(rule->module)) + authoring->catalog_serial : 0;
    if (rule && asked != authoring->source_asked) {
        SourceJob job = source_job(authoring->catalog, rule);
        background_post(tab->services->background, &kind, &job, authoring);
    }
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

static void work_on(Authoring *authoring, Path source, bool is_new_copy)
{
    Services *services = authoring->tabs->services;
    authoring->to_play = source;
    authoring->to_play_is_copy = is_new_copy;
    authoring->to_play_in = authoring->tabs->current->session;
    watcher_build(services->watcher, source.text);
    services_edit_file(services, source.text);
}

void authoring_edit_rule(Authoring *authoring)
{
    work_on(authoring, authoring->source_path, false);
}

typedef struct {
    const RuleTemplate *template; /* or else it is a copy */
    Path original;                /* its module */
    char original_name[RULE_NAME_SIZE], name[RULE_NAME_SIZE];

    Path source;
    bool is_written, exists;
    Error error;
} NewSourceJob;

static bool write_source(void *own, Task *task)
{
    (void)task;
    NewSourceJob *job = own;
    Path folder = rule_path_own_folder();
    if (!folder.text[0]) {
        error_set(&job->error, "There is no folder for your rules; set HOME");
        return true;
    }
    job->is_written = job->template
                          ? rule_build_new_source(job->template, folder.text, job->name,
                                                  &job->source, &job->error)
                          : rule_build_copy_source(rule_build_find_source(job->original.text).text,
                                                   job->original_name, folder.text, job->name,
                                                   &job->source, &job->error);
    job->exists = job->is_written || file_info(job->source.text).exists;
    return true;
}

static void work_on_new_source(void *own, void *client)
{
    const NewSourceJob *job = own;
    Authoring *authoring = client;
    if (job->exists)
        work_on(authoring, job->source, job->is_written && !job->template);
    else
        messages_post(&authoring->tabs->services->messages, MESSAGE_ERROR, "%s",
                      job->error.message);
}

static void start_source(void *client, const RuleTemplate *template, const char *name)
{
    static const JobKind kind = {sizeof(NewSourceJob), write_source, work_on_new_source,
                                 .is_awaited = true};
    Authoring *authoring = client;
    NewSourceJob job = {template, .original = authoring->original};
    str_copy(job.original_name, sizeof job.original_name, authoring->original_name);
    str_copy(job.name, sizeof job.name, name);
    background_post(authoring->tabs->services->background, &kind, &job, authoring);
}

void authoring_new_rule(Authoring *authoring)
{
    template_dialog_open(&authoring->tabs->services->dialogs, start_source, authoring);
}

static bool take_name_of_copy(void *authoring, const char *name, Error *problem)
{
    if (!rule_build_check_name(name, problem))
        return false;
    start_source(authoring, NULL, name);
    return true;
}

void authoring_copy_rule(Authoring *authoring, const char *module, const char *name)
{
    static const Prompt prompt = {"Edit a copy",
                                  "The rule's C file opens in your editor, as a rule of your own. "
                                  "Each time that you save it, the board plays by it.",
                                  "Name", "Create", take_name_of_copy};
    char offer[RULE_NAME_SIZE] = "My";
    for (const char *at = name; *at; at++)
        if (str_is_digit(*at) || (str_lower(*at) >= 'a' && str_lower(*at) <= 'z'))
            str_append(offer, sizeof offer, "%c", *at);
    authoring->original = path_of(module);
    str_copy(authoring->original_name, sizeof authoring->original_name, name);
    prompt_open(&authoring->tabs->services->dialogs, &prompt, authoring, offer, "");
}
