#include "core/pattern/summary.h"

#include "core/base/str.h"
#include "core/base/utf8.h"
#include "core/pattern/rle.h"

/* A line that is shorter than this was not ended by its author's margin. */
enum { SHORT_LINE = 58 };

static void copy_first(char *field, size_t size, const char *text)
{
    if (!text || field[0])
        return;
    text = line_skip_blanks(text);
    str_format(field, size, "%.*s", (int)line_length(text), text);
}

static const char *comment_of(const char *line)
{
    if (*line == '!' || (*line == '#' && (line[1] == ' ' || line_is_blank(line + 1))))
        return line_skip_blanks(line + 1);
    bool is_comment = *line == '#' && line_starts_with_any(line + 1, "CcD") &&
                      (line[2] == ' ' || line_is_blank(line + 2));
    return is_comment ? line_skip_blanks(line + 2) : NULL;
}

/* Not an address, a file's name, a row of dashes or a viewer's script. */
static bool is_prose(const char *text)
{
    const char *dot = strchr(text, '.');
    bool is_address = !strchr(text, ' ') && dot && dot[1] && dot[1] != '.';
    return !is_address && text[strspn(text, "-=*_#~ ")] && !strstr(text, "[[");
}

/* Not the dot of an initial, as in "David I. Bell". */
static bool ends_sentence(const char *text, size_t at)
{
    bool is_initial = at >= 2 && text[at - 2] == ' ' && text[at - 1] != str_lower(text[at - 1]);
    return text[at + 1] == '\n' || (strchr(".!?", text[at]) && text[at + 1] == ' ' && !is_initial);
}

/* Only if its first sentence is too long is it cut within one. */
static void cut_to_sentences(char *text, size_t size)
{
    size_t end = size - 1;
    while (end > 0 && !ends_sentence(text, end - 1))
        end--;
    if (end)
        text[end] = '\0';
    else
        memcpy(text + utf8_previous(text, size - sizeof "…"), "…", sizeof "…");
}

static void squeeze_spaces(char *text)
{
    for (const char *from = text; (*text = *from); text++)
        from += *from == ' ' ? strspn(from, " ") : 1;
}

static void describe(Summary *summary, const char *words)
{
    char text[2 * sizeof summary->description];
    bool starts_anew = summary->follows_short_line && *words != str_lower(*words);
    str_format(text, sizeof text, "%s%s%s", summary->description,
               !summary->description[0] ? ""
               : starts_anew            ? "\n"
                                        : " ",
               words);
    summary->follows_short_line = strlen(words) < SHORT_LINE;
    summary->is_described = strlen(text) >= sizeof summary->description;
    if (summary->is_described)
        cut_to_sentences(text, sizeof summary->description);
    str_copy(summary->description, sizeof summary->description, text);
}

static void take_comment(Summary *summary, const char *comment)
{
    char line[2 * sizeof summary->description] = "";
    copy_first(line, sizeof line, comment);
    squeeze_spaces(line);
    const char *words = str_trim(line), *name = str_after_nocase(words, "Name:"),
               *author = str_after_nocase(words, "Author:");
    copy_first(summary->name, sizeof summary->name, name);
    copy_first(summary->author, sizeof summary->author, author);
    if (apgcode_format.recognise(words, false))
        copy_first(summary->apgcode, sizeof summary->apgcode, words);
    else if (!is_prose(words))
        summary->is_described |= summary->description[0] != '\0';
    else if (!name && !author && !summary->is_described)
        describe(summary, words);
}

/* In RLE, "#R" gives a position, and the header's rule beats any other. So does MCell's "#GOLLY".
 */
static void take_rule(Summary *summary, const char *line)
{
    char header[RULE_NAME_SIZE] = "";
    copy_first(header, sizeof header, rle_is_header(line) ? line : NULL);
    const char *rule = rle_cut_rule(header);
    rule = rule ? rule : str_after_nocase(line, "#GOLLY ");
    if (rule || (header[0] && summary->rule[strspn(summary->rule, "0123456789+- ")] == '\0'))
        summary->rule[0] = '\0';
    rule = rule ? rule : str_after_nocase(line, "#R ");
    copy_first(summary->rule, sizeof summary->rule, rule ? rule : str_after_nocase(line, "#RULE "));
    summary->rule[strcspn(summary->rule, ":")] = '\0';
}

void summary_take_line(Summary *summary, const char *line)
{
    const char *comment = comment_of(line);
    if (comment) {
        take_comment(summary, comment);
        return;
    }
    summary->is_described |= summary->description[0] != '\0';
    copy_first(summary->name, sizeof summary->name, str_after_nocase(line, "#N "));
    copy_first(summary->author, sizeof summary->author, str_after_nocase(line, "#O "));
    take_rule(summary, line);
}
