#include "core/pattern/inline_rule.h"

#include "core/base/array.h"
#include "core/base/str.h"
#include "core/rule/load/rule_source.h"
#include "core/text/decode/lines.h"
#include "core/text/decode/punctuation.h"

#include <stdlib.h>

const char *rule_section_take(RuleSection *section, const char *line)
{
    if (!section->is_open && !line_starts_with_any(line_skip_blanks(line), "@#"))
        return NULL;
    const char *quoted = str_after_nocase(line, INLINE_RULE_QUOTE);
    const char *text = quoted && (section->is_quoted || !section->is_open) ? quoted : line;
    if (rule_source_heading(text))
        *section = (RuleSection){.is_open = true, .is_quoted = text == quoted};
    else if (section->is_quoted
                 ? !quoted
                 : section->has_body && str_after_nocase(line_skip_blanks(line), "```"))
        *section = (RuleSection){0};
    else if (section->is_open)
        section->has_body |= rule_source_starts_body(text);
    return section->is_open ? text : NULL;
}

bool inline_rules_begin(InlineRules *rules, int64_t line, int patterns_before, Error *error)
{
    if (!ARRAY_RESERVE(rules->items, rules->capacity, rules->count + 1))
        return fail_memory(error);
    rules->items[rules->count++] = (InlineRule){.line = line, .patterns_before = patterns_before};
    rules->size += sizeof *rules->items;
    return true;
}

bool inline_rules_append(InlineRules *rules, const char *text, bool continues, Error *error)
{
    InlineRule *rule = &rules->items[rules->count - 1];
    size_t length = strlen(text);
    rules->size += length + 1;
    if (rules->size > MAX_WHOLE_FILE_MB << 20)
        return fail(error, "the rules are longer than the limit of %d MB", MAX_WHOLE_FILE_MB);
    rule->size -= continues;
    if (!ARRAY_RESERVE(rule->text, rule->capacity, rule->size + length + sizeof "\n"))
        return fail_memory(error);
    char *line = memcpy(rule->text + rule->size, text, length + 1);
    punctuation_make_plain(line);
    length = strlen(line);
    memcpy(line + length, "\n", sizeof "\n");
    rule->size += length + 1;
    return true;
}

/* Either each rule comes before its pattern, or each comes after it. */
const InlineRule *inline_rules_find(const InlineRules *rules, const char *name, int pattern)
{
    const InlineRule *best = NULL;
    for (size_t i = 0; i < rules->count; i++) {
        const InlineRule *rule = &rules->items[i];
        int place = rules->items[0].patterns_before ? pattern : pattern - 1;
        const char *rest = str_after_nocase(rule_source_heading(rule->text), name);
        if (rest && str_is_space(*rest) &&
            (!best || abs(rule->patterns_before - place) < abs(best->patterns_before - place)))
            best = rule;
    }
    return best;
}

void inline_rules_free(InlineRules *rules)
{
    for (size_t i = 0; i < rules->count; i++)
        free(rules->items[i].text);
    free(rules->items);
    *rules = (InlineRules){0};
}
