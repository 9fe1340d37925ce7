/* life rules new, build, check and export: the rule author's commands. */
#include "frontend/cli/cli.h"

#include "core/base/str.h"
#include "core/export/golly_rule.h"
#include "core/os/thread.h"
#include "core/os/watch.h"
#include "core/rule/build/rule_build.h"
#include "core/rule/vet/vet.h"
#include "frontend/cli/console.h"
#include "frontend/launch/print.h"

#include <stdlib.h>

#define LOOK_SECONDS 0.1

static Rule *open_rule(const Launch *launch, const char *name, Task *task)
{
    Catalog *catalog = launch_scan_rules(launch, SCAN_FULLY, task);
    Rule *rule = catalog ? catalog_open(catalog, name, task) : NULL;
    catalog_release(catalog);
    return rule;
}

static bool write_copy(const Launch *launch, const char *name, Path *source, Task *task)
{
    Rule *rule = open_rule(launch, launch->options.given[FLAG_FROM], task);
    bool is_written =
        rule && rule_build_copy_source(rule_build_find_source(module_path(rule->module)).text,
                                       rule->name, "", name, source, &task->error);
    rule_release(rule);
    return is_written;
}

static bool write_template(const Launch *launch, const char *name, Path *source, Task *task)
{
    const char *kind = launch->options.given[FLAG_KIND];
    const RuleTemplate *template =
        kind ? rule_template_find(kind, &task->error) : rule_template_at(0);
    return template && rule_build_new_source(template, "", name, source, &task->error);
}

bool cli_rules_new(Launch *launch, const char *name, Task *task)
{
    Path bare = path_of(name), source;
    if (str_ends_with_nocase(bare.text, ".c"))
        bare.text[strlen(bare.text) - strlen(".c")] = '\0';
    if (!(launch->options.given[FLAG_FROM] ? write_copy : write_template)(launch, bare.text,
                                                                          &source, task))
        return false;
    print_line(stdout, "Wrote %s. Next:", source.text);
    print_line(stdout, "  life rules build --watch %s    builds it, and again whenever you save",
               source.text);
    print_line(stdout, "  life --rule %s                     plays it, and follows each new build",
               bare.text);
    return true;
}

static void print_report(const Verdict *verdict)
{
    print_lines(stdout, verdict->text[0]
                            ? verdict->text
                            : "It loads, and lists no rules. Check one by its name.\n");
}

static bool report(const Launch *launch, const char *module, const char *name, const char *values,
                   Task *task)
{
    RulePath path;
    launch_rule_path(launch, &path);
    Trial trial = {TRIAL_REPORT, module, .name = name, values};
    Verdict verdict;
    bool is_tried = whole_file_read(module, &trial.code, &task->error) &&
                    vet_try(&path, &trial, &verdict, task);
    free(trial.code.data);
    console_clear();
    if (is_tried && verdict.is_sound)
        print_report(&verdict);
    return is_tried && (verdict.is_sound || fail(&task->error, "%s: %s", module, verdict.text));
}

/* What is not a module's file may be a rule's name. */
bool cli_rules_check(Launch *launch, const char *module, Task *task)
{
    if (rule_build_takes(module))
        return fail(&task->error, "%s: this is source; \"life rules build\" compiles and checks it",
                    module);
    if (file_info(module).exists || str_ends_with_nocase(module, ".so") ||
        str_ends_with_nocase(module, ".dll"))
        return report(launch, module, "", "", task);
    Rule *rule = open_rule(launch, module, task);
    const char *values = rule && *rule_brackets(rule) ? params_find(module) : NULL;
    bool is_sound =
        rule && report(launch, module_path(rule->module),
                       rule->member.rule ? rule->bare_notation : "", values ? values : "", task);
    rule_release(rule);
    return is_sound;
}

static bool build(const Launch *launch, const char *source, Task *task)
{
    static Build result;
    BuildStyle style = launch->options.given[FLAG_DEBUG] ? BUILD_FOR_DEBUGGER : BUILD_FAST;
    bool is_built = rule_build(source, launch->library.text, style, &result, task);
    console_clear();
    fputs(result.compiler.output, stderr);
    if (!is_built)
        return false;
    print_line(stdout, "Built %s", result.module.text);
    print_report(&result.verdict);
    return true;
}

static void keep_building(const Launch *launch, const char *source, Task *task)
{
    for (Watch watch = {0}; task_poll(task, PROGRESS_UNKNOWN); thread_sleep(LOOK_SECONDS)) {
        if (!watch_look(&watch, watch_state_of(source)))
            continue;
        if (!build(launch, source, task))
            task_warn(task, "%s", task->error.message);
        print_line(stdout, "Watching %s; Ctrl-C stops", source);
        fflush(stdout);
    }
}

bool cli_rules_build(Launch *launch, const char *source, Task *task)
{
    console_catch_interrupt();
    console_hide_progress();
    if (!launch->options.given[FLAG_WATCH] || !file_info(source).exists)
        return build(launch, source, task);
    keep_building(launch, source, task);
    return true;
}

bool cli_rules_export(Launch *launch, const char *name, Task *task)
{
    Rule *rule = open_rule(launch, name, task);
    if (!rule)
        return false;
    Path golly_name = golly_rule_name(rule), file = golly_name;
    str_append(file.text, PATH_SIZE, ".rule");
    bool is_saved = golly_rule_save(file.text, rule, task);
    console_clear();
    if (is_saved)
        print_line(stdout, "Wrote %s. Opening it in Golly installs it there.", file.text);
    if (is_saved && strcmp(golly_name.text, rule->notation) != 0)
        task_warn(task,
                  "%s: saved patterns call this rule \"%s\", but Golly will know this file as %s",
                  file.text, rule->notation, golly_name.text);
    rule_release(rule);
    return is_saved;
}
