/* The C file that an author starts from: a template, or a copy of another rule. */
#include "core/rule/build/rule_build.h"

#include "core/base/str.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_NAME = 60 };

bool rule_build_check_name(const char *name, Error *error)
{
    size_t length = 0;
    for (char c; (c = str_lower(name[length])); length++)
        if ((c < 'a' || c > 'z') && (!length || !(str_is_digit(c) || c == '-' || c == '_')))
            break;
    return (length && length <= MAX_NAME && !name[length]) ||
           fail(error, "a rule's name is a letter and then up to %d letters, digits, - and _",
                MAX_NAME - 1);
}

static bool choose_place(const char *folder, const char *name, const char *suffix, Path *source,
                         Error *error)
{
    *source = path_join(folder, name);
    str_append(source->text, PATH_SIZE, "%s", suffix);
    return rule_build_check_name(name, error) && (!*folder || folder_make(folder, error));
}

bool rule_build_new_source(const RuleTemplate *template, const char *folder, const char *name,
                           Path *source, Error *error)
{
    if (!choose_place(folder, name, ".c", source, error))
        return false;
    char text[4096] = "";
    const char *rest = template->text;
    for (const char *gap; (gap = strstr(rest, RULE_TEMPLATE_NAME));
         rest = gap + strlen(RULE_TEMPLATE_NAME))
        str_append(text, sizeof text, "%.*s%s", (int)(gap - rest), rest, name);
    str_append(text, sizeof text, "%s", rest);
    return whole_file_create(source->text, text, strlen(text), error);
}

/* Steps over a comment, a string, or else one character. */
static char *step(char *at)
{
    if (at[0] == '/' && (at[1] == '*' || at[1] == '/')) {
        const char *closer = at[1] == '*' ? "*/" : "\n";
        char *end = strstr(at + 2, closer);
        return end ? end + strlen(closer) : at + strlen(at);
    }
    char quote = *at++;
    if (quote != '"' && quote != '\'')
        return at;
    while (*at && *at != quote)
        at += at[0] == '\\' && at[1] ? 2 : 1;
    return at + (*at != '\0');
}

static char *find_in_code(char *at, const char *word)
{
    while (*at && strncmp(at, word, strlen(word)) != 0)
        at = step(at);
    return *at ? at : NULL;
}

/* The comma or the parenthesis that ends a macro's argument. */
static char *end_of_argument(char *at)
{
    for (int depth = 0; *at && (depth || !strchr(",)", *at)); at = step(at))
        depth += (*at == '(' || *at == '{') - (*at == ')' || *at == '}');
    return at;
}

static void replace(char *start, const char *end, const char *with)
{
    size_t length = strlen(with);
    memmove(start + length, end, strlen(end) + 1);
    memcpy(start, with, length); // NOLINT(bugprone-not-null-terminated-result): the rest follows
}

/* A copy that kept its notation would take the original's patterns. */
static bool rename_rule(char *text, const char *name_field)
{
    char *fields = find_in_code(text, "LIFE_RULE(");
    char *name = fields ? find_in_code(fields, ".name") : NULL;
    if (!name)
        return false;
    replace(name, end_of_argument(name), name_field);
    char *notation = find_in_code(fields, ".notation");
    if (notation) {
        char *end = end_of_argument(notation);
        replace(notation, *end == ',' ? str_skip_space(end + 1) : end, "");
    }
    return true;
}

static bool write_renamed(Bytes code, const char *original, const char *name, const char *source,
                          Error *error)
{
    char field[MAX_NAME + sizeof ".name = \"\""];
    str_format(field, sizeof field, ".name = \"%s\"", name);
    char *text = malloc(code.size + sizeof field);
    if (!text)
        return fail_memory(error);
    memcpy(text, code.data, code.size + 1);
    bool is_written = rename_rule(text, field)
                          ? whole_file_create(source, text, strlen(text), error)
                          : fail(error, "%s: it has no LIFE_RULE(.name = ...) to rename", original);
    free(text);
    return is_written;
}

bool rule_build_copy_source(const char *original, const char *original_name, const char *folder,
                            const char *name, Path *source, Error *error)
{
    if (!choose_place(folder, name, strrchr(original, '.'), source, error))
        return false;
    if (str_same_name(name, original_name))
        return fail(error, "a copy of %s needs another name, or it would hide the original",
                    original_name);
    if (!file_info(original).exists)
        return fail(error, "%s has no source to copy: there is no %s", original_name, original);
    Bytes code;
    bool is_copied = whole_file_read(original, &code, error) &&
                     write_renamed(code, original, name, source->text, error);
    free(code.data);
    return is_copied;
}
