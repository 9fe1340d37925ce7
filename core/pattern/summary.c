#include "core/pattern/summary.h"

#include "core/base/str.h"
#include "core/pattern/rle.h"

static void copy_first(char *field, size_t size, const char *text)
{
    if (!text || field[0])
        return;
    text = line_skip_blanks(text);
    str_format(field, size, "%.*s", (int)line_length(text), text);
}

static const char *comment_of(const char *line)
{
    if (*line == '!')
        return str_after_nocase(line, "!Author:") ? NULL : line + 1;
    return *line == '#' && line_starts_with_any(line + 1, "CcD") && line[2] == ' ' ? line + 3
                                                                                   : NULL;
}

/* In RLE, "#R" gives a position, and the header's rule beats any other. */
static void take_rule(Summary *summary, const char *line)
{
    char header[RULE_NAME_SIZE] = "";
    copy_first(header, sizeof header, rle_is_header(line) ? line : NULL);
    const char *rule = rle_cut_rule(header);
    if (rule || (header[0] && summary->rule[strspn(summary->rule, "0123456789+- ")] == '\0'))
        summary->rule[0] = '\0';
    rule = rule ? rule : str_after_nocase(line, "#R ");
    copy_first(summary->rule, sizeof summary->rule, rule ? rule : str_after_nocase(line, "#RULE "));
    summary->rule[strcspn(summary->rule, ":")] = '\0';
}

void summary_take_line(Summary *summary, const char *line)
{
    const char *name = str_after_nocase(line, *line == '!' ? "!Name:" : "#N ");
    const char *comment = name ? NULL : comment_of(line);
    copy_first(summary->name, sizeof summary->name, name);
    if (comment && apgcode_format.recognise(comment, false))
        copy_first(summary->apgcode, sizeof summary->apgcode, comment);
    else
        copy_first(summary->sentence, sizeof summary->sentence, comment);
    take_rule(summary, line);
}
