#include "core/pattern/outline.h"

#include "core/rule/load/rule_source.h"
#include "core/text/decode/lines.h"

Outline outline_new(Reader *reader, Opening opening, InlineRules *rules, Error *error)
{
    if (!opening.layout.comment_marks)
        opening.layout.comment_marks = "";
    if (opening.has_headers)
        opening.layout.ends = opening.layout.starts = NULL;
    return (Outline){reader, 1, opening.first_line, opening, rules, .error = error};
}

bool outline_is_fence(const char *line)
{
    return *line == '@' || (line[0] == '`' && line[1] == '`' && line[2] == '`');
}

static bool is_comment_line(const Outline *outline, const char *line)
{
    return line_starts_with_any(line_skip_blanks(line), outline->opening.layout.comment_marks);
}

/* Comments that stand right under a pattern, with an empty line after them, are that pattern's. */
static const char *pass_comments(Outline *outline, const char *line)
{
    outline->looked_until = reader_line_number(outline->reader) + 1;
    for (;
         is_comment_line(outline, line) || (outline->follows_blank && *line && line_is_blank(line));
         line = line_after(line))
        outline->looked_until++;
    return line;
}

/* Only a header ends a rule. */
static bool leads_to_pattern(Outline *outline, const char *line, bool is_comment)
{
    const Layout *layout = &outline->opening.layout;
    if (is_comment) {
        if (!outline->has_ended && layout->ends && layout->ends(line_skip_blanks(line)))
            outline->has_ended = outline->has_begun;
        else if (reader_line_number(outline->reader) + 1 < outline->looked_until)
            return false;
        line = pass_comments(outline, line);
    }
    return (layout->is_header && layout->is_header(line_skip_blanks(line))) ||
           (outline->has_ended && !outline->section.is_open && layout->starts &&
            layout->starts(line));
}

/* Settles whether the format is shown a line. */
static void weigh(Outline *outline, const char *line, bool is_comment)
{
    const Layout *layout = &outline->opening.layout;
    bool is_early = reader_line_number(outline->reader) + 1 < outline->first_line;
    bool is_fence = outline_is_fence(line);
    outline->follows_blank = line_is_blank(line);
    outline->is_fenced |= is_fence && outline->has_begun;
    outline->is_hidden = is_fence || outline->is_fenced || (is_early && !is_comment);
    outline->has_ended |= outline->is_fenced;
    if (outline->is_hidden || is_comment || outline->follows_blank || outline->section.is_open)
        return;
    outline->has_begun = true;
    outline->has_ended = outline->has_ended || (layout->ends && layout->ends(line));
}

static void look_at(Outline *outline, const char *line)
{
    bool is_comment = is_comment_line(outline, line);
    if ((outline->has_begun || outline->section.is_open) &&
        !rule_section_hides_patterns(&outline->section) &&
        leads_to_pattern(outline, line, is_comment)) {
        outline->has_next = outline->has_begun;
        outline->section = (RuleSection){0};
    }
    rule_section_take(&outline->section, line);
    weigh(outline, line_skip_blanks(line), is_comment);
}

static bool keep_rule_line(Outline *outline, const Line *line)
{
    InlineRules *rules = outline->rules;
    const char *text = line->text;
    text += outline->section.is_quoted && !line->continues ? strlen(INLINE_RULE_QUOTE) : 0;
    if (!line->continues && rule_source_heading(text) &&
        !inline_rules_begin(rules, reader_line_number(outline->reader),
                            outline->number - !outline->has_begun, outline->error))
        return false;
    return !rules->count || inline_rules_append(rules, text, line->continues, outline->error);
}

bool outline_next(Outline *outline, Line *line)
{
    Reader *reader = outline->reader;
    while (!outline->repeats) {
        if (!outline->has_next && !reader_is_mid_line(reader))
            look_at(outline, reader_peek(reader));
        if (outline->has_next || !reader_next(reader, &outline->line))
            return false;
        if (!outline->section.is_open && !outline->is_hidden)
            break;
        if (outline->section.is_open && outline->rules && !keep_rule_line(outline, &outline->line))
            return reader_give_up(reader);
    }
    outline->repeats = false;
    *line = outline->line;
    return true;
}

void outline_repeat(Outline *outline)
{
    outline->repeats = true;
}

bool outline_advance(Outline *outline)
{
    for (Line line; outline_next(outline, &line);) {
    }
    if (!outline->has_next)
        return false;
    Outline next = outline_new(outline->reader, outline->opening, outline->rules, outline->error);
    next.number = outline->number + 1;
    next.first_line = reader_line_number(outline->reader) + 1;
    *outline = next;
    return true;
}
