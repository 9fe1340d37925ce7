#include "core/pattern/rule_text.h"

#include "core/base/str.h"
#include "core/pattern/outline.h"
#include "core/pattern/package.h"
#include "core/rule/load/rule_path.h"
#include "core/text/writer.h"

#include <stdlib.h>
#include <string.h>

/* Short enough for a file's name on any system. */
enum { MAX_KEPT_NAME = 120 };

static char *read_first_section(Reader *reader, Task *task)
{
    InlineRules rules = {0};
    Outline outline = outline_new(reader, (Opening){.first_line = INT64_MAX}, &rules, &task->error);
    outline_advance(&outline);
    char *text = NULL;
    if (rules.count && !reader_failed(reader)) {
        text = rules.items[0].text;
        rules.items[0].text = NULL;
    } else if (!reader_failed(reader)) {
        error_set(&task->error, "%s: there is no \"@RULE name\" line", reader_name(reader));
        task->error.kind = ERROR_NO_RULE;
    }
    inline_rules_free(&rules);
    return text;
}

/* A .table or a .tree has no "@RULE" line, and is named by its file. */
static char *read_named_file(const char *path, FileFinder *find, const void *place, Error *error)
{
    Path name = path_of(path_name(path));
    *strrchr(name.text, '.') = '\0';
    RuleSource source;
    char *text = NULL;
    if (rule_source_find(&source, name.text, find, place, error) && !rule_source_is_empty(&source))
        text = rule_source_join(&source, error);
    rule_source_free(&source);
    return text;
}

static char *read_package(Package *package, const char *path, Task *task)
{
    ZipPlace place = {package->zip, 0};
    if (package->zip) {
        while ((path = zip_name(package->zip, place.member)) &&
               rule_source_kind(path) >= SOURCE_COLORS)
            place.member++;
        if (!path) {
            error_set(&task->error, "%s: the zip holds no rule", package->name);
            return NULL;
        }
    }
    Reader *reader = package_reader(package, place.member, task);
    char *text = reader ? read_first_section(reader, task) : NULL;
    reader_close(reader);
    if (text || task->error.kind != ERROR_NO_RULE || !path ||
        rule_source_kind(path) >= SOURCE_COLORS)
        return text;
    return package->zip
               ? read_named_file(path, package_find_file, &place, &task->error)
               : read_named_file(path, rule_source_in_folder, path_folder(path).text, &task->error);
}

char *rule_text_read(const char *path, const char *text, Task *task)
{
    Package package;
    char *rule = package_open(&package, path ? path : "the text", text, task)
                     ? read_package(&package, path, task)
                     : NULL;
    package_close(&package);
    return rule;
}

/* Windows takes these for devices, whatever follows their dot. */
static bool is_device(const char *name)
{
    static const char *const devices[] = {"CON", "PRN", "AUX", "NUL", "COM", "LPT"};
    for (int i = 0; i < LENGTH(devices); i++) {
        const char *rest = str_after_nocase(name, devices[i]);
        rest = rest && i >= 4 ? (str_is_digit(*rest) ? rest + 1 : NULL) : rest;
        if (rest && (!*rest || *rest == '.'))
            return true;
    }
    return false;
}

static void make_safe_name(const char *rule, char name[RULE_NAME_SIZE])
{
    const char *given = rule_source_heading(rule);
    str_format(name, MAX_KEPT_NAME, "%.*s", (int)strcspn(given, " \t\n"), given);
    for (char *c = name; *c; c++)
        if ((unsigned char)*c < ' ' || strchr("/\\:*?\"<>|\x7F", *c) || (c == name && *c == '.'))
            *c = '_';
    if (is_device(name)) {
        memmove(name + 1, name, strlen(name) + 1);
        name[0] = '_';
    }
}

bool rule_text_name(const char *text, char name[RULE_NAME_SIZE])
{
    char *rule = rule_text_read(NULL, text, &(Task){0});
    if (rule)
        make_safe_name(rule, name);
    free(rule);
    return rule != NULL;
}

static bool write_rule(const char *path, const char *text, Error *error)
{
    Writer *writer = folder_make(path_folder(path).text, error) ? writer_open(path, error) : NULL;
    if (writer)
        writer_text(writer, text);
    return writer && writer_close(writer, true, error);
}

static bool is_kept_already(const char *path, RuleSource source, const char *text)
{
    Error ignored;
    source.texts[SOURCE_RULE] = rule_source_read(path, &ignored);
    char *kept = source.texts[SOURCE_RULE] ? rule_source_join(&source, &ignored) : NULL;
    bool is_same = kept && strcmp(kept, text) == 0;
    free(kept);
    rule_source_free(&source);
    return is_same;
}

static bool keep(const RuleSource *source, const char *text, bool may_replace, Path *file,
                 Error *error)
{
    Path folder = rule_path_own_folder();
    if (!folder.text[0])
        return fail(error, "there is no home folder to keep the rule in");
    char name[RULE_NAME_SIZE + sizeof ".rule"];
    str_format(name, sizeof name, "%s.rule", source->name);
    *file = rule_source_locate(folder.text, name);
    if (!file->text[0])
        *file = path_join(folder.text, name);
    else if (is_kept_already(file->text, *source, text))
        return true;
    if (may_replace || !file_info(file->text).exists)
        return write_rule(file->text, text, error);
    error_set(error, "%s: another rule of that name is there already", file->text);
    error->kind = ERROR_WOULD_LOSE;
    return false;
}

bool rule_text_keep(const char *text, bool may_replace, Path *file, Error *error)
{
    Task task = {0};
    RuleSource source = {.texts[SOURCE_RULE] = rule_text_read(NULL, text, &task)};
    if (!source.texts[SOURCE_RULE]) {
        *error = task.error;
        return false;
    }
    make_safe_name(source.texts[SOURCE_RULE], source.name);
    char *joined = rule_source_join(&source, error);
    bool is_kept = joined && keep(&source, joined, may_replace, file, error);
    free(joined);
    rule_source_free(&source);
    return is_kept;
}
