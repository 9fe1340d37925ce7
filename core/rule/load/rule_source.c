#include "core/rule/load/rule_source.h"

#include "core/base/str.h"
#include "core/text/decode/decoder.h"
#include "core/text/decode/lines.h"
#include "core/text/decode/punctuation.h"

#include <stdlib.h>

static const char *const suffixes[SOURCE_KINDS] = {".rule", ".table", ".tree", ".colors"};
static const char *const headings[SOURCE_KINDS] = {"@RULE", "@TABLE", "@TREE", "@COLORS"};

SourceKind rule_source_kind(const char *file)
{
    SourceKind kind = 0;
    while (kind < SOURCE_KINDS && !str_ends_with_nocase(file, suffixes[kind]))
        kind++;
    return kind;
}

char *rule_source_read(const char *path, Error *error)
{
    Bytes bytes;
    if (!whole_file_read(path, &bytes, error))
        return NULL;
    char *text = decoder_run_whole(bytes.data, bytes.size, error);
    if (!text)
        error_prefix(error, "%s", path);
    free(bytes.data);
    return text;
}

typedef struct {
    const char *wanted;
    char found[256];
} Search;

static void consider(void *context, const char *name)
{
    Search *search = context;
    if (str_equal_nocase(name, search->wanted) && strcmp(search->found, search->wanted) != 0)
        str_copy(search->found, sizeof search->found, name);
}

/* The name comes from a pattern, so it is only ever compared with those in the folder. */
Path rule_source_locate(const char *folder, const char *file)
{
    Search search = {.wanted = file};
    Error ignored;
    folder_list(folder, consider, &search, &ignored);
    Path path = path_join(folder, search.found);
    return search.found[0] && !file_info(path.text).is_folder ? path : path_of("");
}

bool rule_source_in_folder(const void *place, const char *file, char **text, Error *error)
{
    Path path = rule_source_locate(place, file);
    return !path.text[0] || (*text = rule_source_read(path.text, error));
}

bool rule_source_is_empty(const RuleSource *source)
{
    return !source->texts[SOURCE_RULE] && !source->texts[SOURCE_TABLE] &&
           !source->texts[SOURCE_TREE];
}

bool rule_source_find(RuleSource *source, const char *name, FileFinder *find, const void *place,
                      Error *error)
{
    *source = (RuleSource){0};
    str_copy(source->name, sizeof source->name, name);
    for (SourceKind kind = 0; kind < SOURCE_KINDS && !source->texts[SOURCE_RULE]; kind++) {
        char file[RULE_NAME_SIZE + sizeof ".colors"];
        str_format(file, sizeof file, "%s%s", name, suffixes[kind]);
        bool is_wanted = rule_source_is_empty(source) != (kind == SOURCE_COLORS);
        if (is_wanted && !find(place, file, &source->texts[kind], error))
            return false;
        if (source->texts[kind]) /* as it will be when it is read back from a saved pattern */
            punctuation_make_plain(source->texts[kind]);
    }
    return true;
}

void rule_source_free(RuleSource *source)
{
    for (SourceKind kind = 0; kind < SOURCE_KINDS; kind++) {
        free(source->texts[kind]);
        source->texts[kind] = NULL;
    }
}

const char *rule_source_file(const RuleSource *source, const char *file)
{
    SourceKind kind = rule_source_kind(file);
    const char *suffix = str_after_nocase(file, source->name);
    return suffix && kind < SOURCE_KINDS && str_equal_nocase(suffix, suffixes[kind])
               ? source->texts[kind]
               : NULL;
}

const char *rule_source_heading(const char *line)
{
    const char *rest = str_after_nocase(line_skip_blanks(line), headings[SOURCE_RULE]);
    return rest && str_is_space(*rest) && !line_is_blank(rest) ? line_skip_blanks(rest) : NULL;
}

bool rule_source_starts_body(const char *line)
{
    line = line_skip_blanks(line);
    const char *rest = str_after_nocase(line, headings[SOURCE_TABLE]);
    rest = rest ? rest : str_after_nocase(line, headings[SOURCE_TREE]);
    return rest && (line_is_blank(rest) || line_starts_with_any(line_skip_blanks(rest), "#:"));
}

static bool has_body_heading(const char *text)
{
    while (*text && !rule_source_starts_body(text))
        text = line_after(text);
    return *text;
}

/* A second "@RULE" would start another rule, and blank lines at the end would pile up. */
static char *append_lines(char *out, const char *text)
{
    for (; *str_skip_space(text); text = line_after(text)) {
        for (; line_is_blank(text); text = line_after(text))
            *out++ = '\n';
        if (rule_source_heading(text))
            continue;
        out = (char *)memcpy(out, text, line_length(text)) + line_length(text);
        *out++ = '\n';
    }
    return out;
}

char *rule_source_join(const RuleSource *source, Error *error)
{
    enum { HEADING_SIZE = 16 };
    size_t size = HEADING_SIZE + sizeof source->name;
    for (SourceKind kind = 0; kind < SOURCE_KINDS; kind++)
        size += source->texts[kind] ? HEADING_SIZE + strlen(source->texts[kind]) : 0;
    char *joined = malloc(size);
    if (!joined) {
        error_set_memory(error);
        return NULL;
    }
    char *out = joined + snprintf(joined, size, "%s %s\n", headings[SOURCE_RULE], source->name);
    for (SourceKind kind = 0; kind < SOURCE_KINDS; kind++) {
        const char *text = source->texts[kind];
        if (text && kind != SOURCE_RULE && !has_body_heading(text))
            out += snprintf(out, HEADING_SIZE, "%s\n", headings[kind]);
        out = text ? append_lines(out, text) : out;
    }
    *out = '\0';
    return joined;
}
