#include "core/rule/vet/vet.h"

#include "core/base/str.h"
#include "core/os/subprocess.h"
#include "core/os/system.h"
#include "core/rule/load/module.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A trial notices a hang by itself. This is for a rule that is only very slow. */
enum { TRIAL_SECONDS = 30 };

/* A verdict's file is named after the trial, and starts with a stamp of the code that was tried. So
 * a new build takes the place of the old one, and nothing piles up. */
static Path memory_of(const Trial *trial)
{
    Path folder = file_absolute(path_folder(trial->file).text); /* the file may not exist yet */
    uint64_t hash = str_hash(path_join(folder.text, path_name(trial->file)).text);
    char name[64];
    str_format(name, sizeof name, "verdicts/%016" PRIx64 "%c",
               str_hash_more(hash, trial->name, strlen(trial->name)), trial->kind);
    Path cache = system_folder(FOLDER_CACHE);
    return cache.text[0] ? path_join(cache.text, name) : cache;
}

static void stamp(const Trial *trial, char *text, size_t size)
{
    str_format(text, size, "%s %016" PRIx64 " ", LIFE_VERSION,
               str_hash_more(0, trial->code.data, trial->code.size));
}

static bool read_verdict(const char *file, const char *prefix, Verdict *verdict)
{
    Bytes bytes;
    Error ignored;
    const char *text =
        whole_file_read(file, &bytes, &ignored) ? str_after_nocase(bytes.data, prefix) : NULL;
    bool is_there = text && (*text == VERDICT_SOUND || *text == VERDICT_FAULTY);
    if (is_there) {
        verdict->is_sound = *text == VERDICT_SOUND;
        str_copy(verdict->text, sizeof verdict->text, text + 1);
    }
    free(bytes.data);
    return is_there;
}

bool vet_recall(const Trial *trial, Verdict *verdict)
{
    char prefix[64];
    stamp(trial, prefix, sizeof prefix);
    return read_verdict(memory_of(trial).text, prefix, verdict);
}

/* If this fails, the trial is held again next time. */
static void remember(const Trial *trial, const Verdict *verdict)
{
    char text[MESSAGE_SIZE];
    stamp(trial, text, sizeof text);
    str_append(text, sizeof text, "%c%s", verdict->is_sound ? VERDICT_SOUND : VERDICT_FAULTY,
               verdict->text);
    Path file = memory_of(trial);
    Error ignored;
    if (file.text[0])
        whole_file_replace(file.text, text, &ignored);
}

/* A report is asked for by hand, perhaps after mending something other than the module. */
static void forget(const Trial *trial)
{
    file_remove(memory_of(&(Trial){TRIAL_LOAD, trial->file, .name = ""}).text);
    file_remove(memory_of(&(Trial){TRIAL_CHECK, trial->file, .name = ""}).text);
}

static void explain_silence(const Ending *ending, Verdict *verdict)
{
    verdict->is_sound = false;
    if (ending->how == ENDED_BY_TIME)
        str_format(verdict->text, sizeof verdict->text,
                   "it is too slow: its check did not end within the time limit of %d seconds",
                   TRIAL_SECONDS);
    else
        str_format(verdict->text, sizeof verdict->text,
                   "it %s the process that was trying it%s%.300s",
                   ending->how == ENDED_BY_CRASH ? "crashed" : "ended",
                   ending->output[0] ? ": " : "", ending->output);
}

/* `has_spoken` tells a verdict from a guess at why there was none. */
static bool hold(const RulePath *path, const Trial *trial, Verdict *verdict, bool *has_spoken,
                 Task *task)
{
    Path copy;
    if (!module_place_copy(trial->code, &copy, &task->error))
        return false;
    Path answer = whole_file_fresh_name(path_folder(copy.text).text, "");
    const char kind[] = {(char)trial->kind, '\0'};
    const char *arguments[FIXED_VET_ARGUMENTS + MAX_RULE_FOLDERS + 1] = {
        path->vetter.text, kind,        answer.text,
        copy.text,         trial->name, trial->values ? trial->values : ""};
    for (int i = 0; i < path->count; i++)
        arguments[FIXED_VET_ARGUMENTS + i] = path->folders[i].text;

    Ending ending;
    bool is_held = process_run(arguments, TRIAL_SECONDS, &ending, task);
    *has_spoken = is_held && read_verdict(answer.text, "", verdict);
    if (is_held && !*has_spoken)
        explain_silence(&ending, verdict);
    file_remove(answer.text);
    file_remove(copy.text);
    return is_held;
}

bool vet_try(const RulePath *path, const Trial *trial, Verdict *verdict, Task *task)
{
    bool has_spoken = false, is_held = hold(path, trial, verdict, &has_spoken, task);
    if (trial->kind == TRIAL_REPORT)
        forget(trial);
    else if (has_spoken)
        remember(trial, verdict);
    return is_held;
}

/* A report includes both of the other trials. A fault is not remembered, since that would push out
 * the verdicts on the code that stays in the file. */
bool vet_successor(const RulePath *path, const char *file, Bytes code, Verdict *verdict, Task *task)
{
    bool has_spoken;
    if (!hold(path, &(Trial){TRIAL_REPORT, file, code, .name = ""}, verdict, &has_spoken, task))
        return false;
    if (verdict->is_sound) {
        remember(&(Trial){TRIAL_LOAD, file, code, .name = ""}, &(Verdict){.is_sound = true});
        remember(&(Trial){TRIAL_CHECK, file, code, .name = ""}, &(Verdict){.is_sound = true});
    }
    return true;
}

bool vet_require(const RulePath *path, const Trial *trial, Task *task)
{
    Verdict verdict;
    if (vet_recall(trial, &verdict) || vet_try(path, trial, &verdict, task))
        return verdict.is_sound || fail(&task->error, "%s: %s", trial->file, verdict.text);
    if (task->error.kind != ERROR_STOPPED)
        error_prefix(&task->error, "%s: cannot be tried", trial->file);
    return false;
}
