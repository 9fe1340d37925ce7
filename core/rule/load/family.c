#include "core/rule/load/family.h"

#include "core/base/array.h"
#include "core/base/str.h"

#include <stdlib.h>

typedef struct {
    const RulePath *path;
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

static const char *lend(Call *call, const RuleFile *file)
{
    Bytes bytes;
    if (!ARRAY_RESERVE(call->loans, call->loan_capacity, call->loan_count + 1) ||
        !whole_file_read(rule_path_locate(call->path, file).text, &bytes, call->error)) {
        call->member.is_invalid = true;
        return NULL;
    }
    call->member.sources = str_hash_more(call->member.sources, bytes.data, bytes.size);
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

Member family_open(const Module *module, const char *name, const RulePath *path, Error *error)
{
    Call call = {.path = path, .error = error};
    Services services = {{sizeof(LifeHost), serve_fail, serve_read_file}, &call};
    error_set_memory(error);
    LifeRule *rule = module_descriptor(module)->open(name, &services.host);
    while (call.loan_count)
        free(call.loans[--call.loan_count]);
    free(call.loans);
    return (Member){rule, call.member.is_invalid && !rule, call.member.sources};
}

void family_close(const Module *module, Member member)
{
    if (member.rule && module_descriptor(module)->close)
        module_descriptor(module)->close(member.rule);
}
