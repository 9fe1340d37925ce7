#include "core/rule/load/family.h"

#include "core/base/array.h"
#include "core/base/str.h"
#include "core/text/decode/lines.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const RulePath *path; /* or else: */
    const RuleSource *source;
    Error *error;
    Member member;
    char **loans; /* the files that the module has asked for */
    size_t loan_count, loan_capacity;
} Call;

typedef struct {
    LifeHost host; /* first, so that the services can find the call */
    Call *call;
} Services;

static void serve_fail(const LifeHost *host, const char *reason)
{
    Call *call = ((const Services *)host)->call;
    error_set(call->error, "%s", reason);
    call->member.is_invalid = true;
}

/* A family's own kind of file may not be text at all, so only Golly's are decoded. */
static bool read_file(const char *path, Bytes *bytes, Error *error)
{
    if (rule_source_kind(path) == SOURCE_KINDS)
        return whole_file_read(path, bytes, error);
    bytes->data = rule_source_read(path, error);
    bytes->size = bytes->data ? strlen(bytes->data) : 0;
    return bytes->data != NULL;
}

/* Icons are for the window and no part of a rule, so the module is not asked for them. */
static void keep_icons(Member *member, const char *text)
{
    int number = 1;
    for (const char *line = text; *line && !member->icons; line = line_after(line), number++) {
        const char *rest = str_after_nocase(line_skip_blanks(line), "@ICONS");
        member->icons = rest ? str_duplicate(rest) : NULL;
        member->icon_line = number;
    }
}

static const char *lend(Call *call, const RuleFile *file)
{
    Bytes bytes;
    if (!ARRAY_RESERVE(call->loans, call->loan_capacity, call->loan_count + 1) ||
        !read_file(rule_path_locate(call->path, file).text, &bytes, call->error)) {
        call->member.is_invalid = true;
        return NULL;
    }
    call->member.sources = str_hash_more(call->member.sources, bytes.data, bytes.size);
    if (rule_source_kind(file->name) == SOURCE_RULE)
        keep_icons(&call->member, bytes.data);
    return call->loans[call->loan_count++] = bytes.data;
}

/* The name may come from a pattern file, so it is only ever compared with those in the folders. */
static const char *serve_read_file(const LifeHost *host, const char *name)
{
    Call *call = ((const Services *)host)->call;
    RuleFiles files;
    rule_path_list(call->path, &files);
    size_t i = 0;
    while (i < files.count && !str_equal_nocase(files.items[i].name, name))
        i++;
    const char *text = i < files.count ? lend(call, &files.items[i]) : NULL;
    free(files.items);
    return text;
}

static const char *serve_source(const LifeHost *host, const char *name)
{
    Call *call = ((const Services *)host)->call;
    const char *text = rule_source_file(call->source, name);
    if (text)
        call->member.sources = str_hash_more(call->member.sources, text, strlen(text));
    if (text && rule_source_kind(name) == SOURCE_RULE)
        keep_icons(&call->member, text);
    return text;
}

static Member call_open(const Module *module, const char *name, Call call)
{
    Services services = {
        {sizeof(LifeHost), serve_fail, call.source ? serve_source : serve_read_file}, &call};
    error_set_memory(call.error);
    LifeRule *rule = module_descriptor(module)->open(name, &services.host);
    while (call.loan_count)
        free(call.loans[--call.loan_count]);
    free(call.loans);
    if (!rule) {
        free(call.member.icons);
        return (Member){.is_invalid = call.member.is_invalid, call.member.sources};
    }
    call.member.rule = rule;
    call.member.is_invalid = false;
    return call.member;
}

Member family_open(const Module *module, const char *name, const RulePath *path, Error *error)
{
    return call_open(module, name, (Call){.path = path, .error = error});
}

Member family_open_source(const Module *module, const RuleSource *source, Error *error)
{
    return call_open(module, source->name, (Call){.source = source, .error = error});
}

void family_close(const Module *module, Member member)
{
    if (member.rule && module_descriptor(module)->close)
        module_descriptor(module)->close(member.rule);
    free(member.own_text);
    free(member.icons);
}
