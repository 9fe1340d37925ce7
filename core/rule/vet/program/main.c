/* life-vet holds one of the trials in rule/vet.h, and dies in the host's stead if it must.
 * Usage: life-vet KIND VERDICT_FILE MODULE NAME VALUES [RULES_FOLDER...] */
#include "core/base/str.h"
#include "core/os/subprocess.h"
#include "core/rule/vet/program/checks.h"
#include "core/rule/vet/program/guard.h"
#include "core/rule/vet/program/report.h"
#include "core/rule/vet/program/sample.h"
#include "core/rule/vet/vet.h"

#include <stdlib.h>

static RulePath path;
static Verdict verdict;
static const char *values;

static void report(Rule *rule, size_t tried, RowFindings findings)
{
    Error error;
    Tuning tuning = sample_usual_tuning(rule_param_list(rule), values);
    Rule *tuned = *values ? rule_with_tuning(rule, &tuning, &error) : rule_retain(rule);
    if (!tuned)
        guard_convict(NULL, "%s", error.message);
    report_append(verdict.text, sizeof verdict.text, tuned, values, tried, findings);
    rule_release(tuned);
}

/* A member without a rule stands for the module's one rule. */
static void check(TrialKind kind, Module *module, Member member)
{
    Error error;
    LifeRule definition;
    guard_begin("reading its rule", NULL);
    if (!module_read_rule(member.rule ? member.rule : module_descriptor(module)->rule, &definition,
                          &error))
        guard_convict(NULL, "%s", error.message);
    size_t tried = definition.next ? check_next(&definition) : 0;
    if (definition.next)
        check_kernels(&definition);
    Extension *more = member.rule ? NULL : module_descriptor(module)->rule_extension;
    RowFindings findings = check_rows(&(Subject){&definition, more, values}, kind == TRIAL_REPORT);

    guard_begin("reading its names and colours", NULL);
    static Rule described;
    rule_describe(&described, &definition, NULL);
    guard_begin(NULL, NULL);
    Rule *rule = kind == TRIAL_REPORT ? rule_new(module, member, NULL, path.isa, &error) : NULL;
    if (rule)
        report(rule, tried ? tried : findings.calls, findings);
    guard_begin("its close function", NULL);
    if (kind != TRIAL_REPORT)
        family_close(module, member);
    rule_release(rule);
}

/* A name that is invalid or not the family's is no fault, unless the family itself lists it. */
static void check_member(TrialKind kind, Module *module, const char *name)
{
    Error error;
    guard_begin("its open function", NULL);
    Member member = family_open(module, name, &path, &error);
    if (member.rule)
        check(kind, module, member);
    else if (kind == TRIAL_REPORT)
        guard_convict(NULL, "it does not open %s%s%s", name, member.is_invalid ? ": " : "",
                      member.is_invalid ? error.message : "");
}

static void go_through_listings(TrialKind kind, Module *module)
{
    const LifeModule *descriptor = module_descriptor(module);
    LifeListing listing;
    for (uint32_t i = 0;
         guard_begin("its list function", NULL), module_read_listing(module, i, &listing); i++) {
        char words[MESSAGE_SIZE]; /* the host will read these strings, so they must be strings */
        str_format(words, sizeof words, "%s%s%s", listing.name, listing.notation,
                   listing.description ? listing.description : "");
        if (kind == TRIAL_REPORT && descriptor->open)
            check_member(kind, module, listing.notation);
    }
}

static void hold_trial(TrialKind kind, const char *file, const char *name)
{
    Error error;
    guard_begin("loading it", NULL);
    Module *module = module_load(file, &error);
    if (!module)
        guard_convict(NULL, "%s", error.message + strlen(file) + strlen(": "));
    if (kind == TRIAL_REPORT)
        check_imports(file);
    if (*name)
        check_member(kind, module, name);
    else if (kind != TRIAL_LOAD && module_descriptor(module)->rule)
        check(kind, module, (Member){0});
    if (!*name)
        go_through_listings(kind, module);
    guard_begin("unloading it", NULL);
    module_release(module);
}

int main(int count, char **arguments)
{
    process_decode_arguments(&count, &arguments);
    if (count < FIXED_VET_ARGUMENTS || count > FIXED_VET_ARGUMENTS + MAX_RULE_FOLDERS) {
        fprintf(stderr, "This program is a part of Life. Try \"life rules check MODULE\".\n");
        return EXIT_FAILURE;
    }
    if (!guard_start(arguments[2]))
        return EXIT_FAILURE;
    guard_take_post(0);
    for (path.isa = isa_best(); FIXED_VET_ARGUMENTS + path.count < count; path.count++)
        path.folders[path.count] = path_of(arguments[FIXED_VET_ARGUMENTS + path.count]);
    values = arguments[5];
    hold_trial((TrialKind)arguments[1][0], arguments[3], arguments[4]);
    guard_acquit(verdict.text);
}
