#include "frontend/window/shell/pasted_rule.h"

#include "core/base/str.h"
#include "core/pattern/rule_text.h"
#include "frontend/ui/question.h"
#include "frontend/window/tab/rule_choice.h"

#include <stdlib.h>

/* It is handed on from job to question to job, and whoever hands it on leaves NULL as its text. */
typedef struct {
    char *text;
    bool is_path, may_replace, is_kept;
    char name[RULE_NAME_SIZE];
    Path file;
    Error error;
} PastedRule;

static void free_text(void *rule)
{
    free(((PastedRule *)rule)->text);
}

static void free_whole(void *rule)
{
    free_text(rule);
    free(rule);
}

static PastedRule *take_over(PastedRule *rule)
{
    PastedRule *own = malloc(sizeof *own);
    if (own) {
        *own = *rule;
        rule->text = NULL;
    }
    return own;
}

static bool keep(void *job, Task *task)
{
    (void)task;
    PastedRule *rule = job;
    rule->is_kept = rule_text_keep(rule->text, rule->may_replace, &rule->file, &rule->error);
    return true;
}

static void play_if_kept(void *job, void *client);

static void take_answer(void *client, int answer, void *about)
{
    static const JobKind kind = {sizeof(PastedRule), keep, play_if_kept, free_text, true};
    PastedRule *rule = about;
    if (answer == 0 && background_post(((Tabs *)client)->services->background, &kind, rule, client))
        rule->text = NULL;
}

static void play_if_kept(void *job, void *client)
{
    static const Question replacing = {"Replace the rule?",
                                       {"Replace", "Cancel"},
                                       take_answer,
                                       free_whole,
                                       .starts_on_last = true};
    Tabs *tabs = client;
    Services *services = tabs->services;
    PastedRule *rule = job, *own;
    if (rule->is_kept) {
        rule_choice_play(tabs->current, rule->name);
    } else if (rule->error.kind == ERROR_WOULD_LOSE && (own = take_over(rule))) {
        own->may_replace = true;
        question_ask(&services->dialogs, &replacing, tabs, own,
                     "You already have another rule called %s, in %s.", own->name, own->file.text);
    } else {
        messages_post(&services->messages, MESSAGE_ERROR, "%s", rule->error.message);
    }
}

static bool read_rule(void *job, Task *task)
{
    PastedRule *rule = job;
    char *source = rule->text;
    rule->text = rule_text_read(rule->is_path ? source : NULL, rule->is_path ? NULL : source, task);
    free(source);
    if (rule->text && !rule_text_name(rule->text, rule->name))
        error_set(&task->error, "That rule has no name after @RULE");
    rule->error = task->error;
    return true;
}

static void ask_to_keep(void *job, void *client)
{
    static const Question keeping = {
        "Keep this rule?", {"Keep and Play", "Cancel"}, take_answer, .forget = free_whole};
    Services *services = ((Tabs *)client)->services;
    PastedRule *rule = job, *own = rule->name[0] ? take_over(rule) : NULL;
    if (own)
        question_ask(&services->dialogs, &keeping, client, own,
                     "This is no pattern, but a rule called %s. Life can keep it in your rules "
                     "folder, and so in the Rule menu, and play this board by it.",
                     own->name);
    else
        messages_post(&services->messages, MESSAGE_ERROR, "%s", rule->error.message);
}

bool pasted_rule_offer(void *tabs, Request *request)
{
    static const JobKind kind = {sizeof(PastedRule), read_rule, ask_to_keep, free_text, true};
    if (request->outcome != REQUEST_FAILED || request->error.kind != ERROR_IS_RULE)
        return false;
    PastedRule rule = {str_duplicate(request->arguments[0].text),
                       .is_path = strcmp(request->action->name, "file.open") == 0};
    if (rule.text && background_post(((Tabs *)tabs)->services->background, &kind, &rule, tabs))
        return true;
    free(rule.text);
    return false;
}
