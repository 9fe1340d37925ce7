#include "core/text/unwrap.h"

#include "core/base/basics.h"
#include "core/base/str.h"
#include "core/text/decode/lines.h"
#include "core/text/decode/punctuation.h"

/* The first bytes of tags, entities and fancy punctuation. */
#define MARKUP_STARTS "<&[\xC2\xE2\xEF"

typedef struct {
    const char *found, *meant;
    bool only_in_html;
} Swap;

/* None is longer than what it replaces. */
static const Swap swaps[] = {
    {"[code]", "", false},
    {"[/code]", "\n```", false},
    {"[quote]", "", false},
    {"[/quote]", "\n```", false},
    {"</pre>", "\n```", true},
    {"</code>", "\n```", true},
    {"</textarea>", "\n```", true},
    {"&nbsp;", " ", true},
    {"&amp;", "&", true},
    {"&lt;", "<", true},
    {"&gt;", ">", true},
    {"&quot;", "\"", true},
    {"&#39;", "'", true},
    {"&#36;", "$", true},
    {"&#33;", "!", true},
};

static bool is_comment(const char *line)
{
    return *line == '#' || *line == '!';
}

static bool starts_tag(const char *text)
{
    if (*text != '<')
        return false;
    char first = str_lower(text[1]);
    return (first == '/' || first == '!' || (first >= 'a' && first <= 'z')) &&
           text[1 + strcspn(text + 1, "<>")] == '>';
}

/* A page has tags outside of comments, or is all on one line that may start like a comment.
 * The description of a rule that follows a pattern does not count. */
static bool is_html(const char *text)
{
    bool is_one_line = !*str_skip_space(text + line_length(text));
    for (bool in_comment = is_comment(text) && !is_one_line; (text = strpbrk(text, "\r\n@<"));
         text++) {
        if (*text == '\n' || *text == '\r')
            in_comment = is_comment(line_skip_blanks(text + 1));
        if (*text == '@' && str_after_nocase(text, "@RULE"))
            return false;
        if (!in_comment && *text == '<' &&
            (str_after_nocase(text, "<br") || str_after_nocase(text, "</") ||
             str_after_nocase(text, "<pre")))
            return true;
    }
    return false;
}

static bool take_swap(const char **in, char **out, bool in_html)
{
    for (const Swap *swap = swaps; swap < swaps + LENGTH(swaps); swap++)
        if ((in_html || !swap->only_in_html) && str_after_nocase(*in, swap->found)) {
            *in += strlen(swap->found);
            *out = (char *)memcpy(*out, swap->meant, strlen(swap->meant)) + strlen(swap->meant);
            return true;
        }
    return false;
}

/* A tag that breaks a line leaves a line end, unless the source has one there too. */
static bool take_tag(const char **in, char **out)
{
    if (!starts_tag(*in))
        return false;
    bool breaks = str_after_nocase(*in, "<br") || str_after_nocase(*in, "</p") ||
                  str_after_nocase(*in, "</div") || str_after_nocase(*in, "<pre") ||
                  str_after_nocase(*in, "<code");
    *in = strchr(*in, '>') + 1;
    if (breaks && **in != '\r' && **in != '\n')
        *(*out)++ = '\n';
    return true;
}

size_t unwrap_text(char *text)
{
    const char *after_header = str_after_nocase(text, "[M2]");
    if (!strpbrk(after_header ? after_header : text, "<>[\xC2\xE2\xEF"))
        return strlen(text);
    bool in_html = is_html(text), at_start = true, in_comment = false;
    char *out = text;
    for (const char *in = text; *in;) {
        if (at_start && *in == '>') /* a quotation in mail */
            in += strspn(in, "> ");
        at_start = false;
        bool is_markup = line_starts_with_any(in, MARKUP_STARTS) && (in_html || !in_comment);
        if (is_markup && (punctuation_take(&in, &out) || take_swap(&in, &out, in_html) ||
                          (in_html && take_tag(&in, &out))))
            continue;
        in_comment = in_comment || (is_comment(in) && (out == text || strchr("\r\n \t", out[-1])));
        if (*in == '\r' || *in == '\n')
            at_start = true, in_comment = false;
        size_t plain = !*in || at_start ? *in != '\0' : 1 + strcspn(in + 1, MARKUP_STARTS "#!\r\n");
        out = (char *)memmove(out, in, plain) + plain;
        in += plain;
    }
    *out = '\0';
    return (size_t)(out - text);
}
