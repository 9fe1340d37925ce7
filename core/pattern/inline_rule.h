/* Rules that are written into a pattern's own file: "@RULE name" and all that follows it. */
#pragma once

#include "core/base/error.h"

/* Golly reads no rule after a macrocell, so there each line is a comment that starts with this. */
#define INLINE_RULE_QUOTE "#|"

/* Follows the lines of a text in and out of its rules. Start from zeroes. */
typedef struct {
    bool is_open, is_quoted;
    bool has_body; /* the description is over */
} RuleSection;

/* What the next line holds of a rule, or NULL. */
const char *rule_section_take(RuleSection *section, const char *line);

/* A pattern in a rule's description is only an example. */
static inline bool rule_section_hides_patterns(const RuleSection *section)
{
    return section->is_open && !section->is_quoted && !section->has_body;
}

typedef struct {
    char *text;
    size_t size, capacity;
    int64_t line;        /* of its "@RULE" */
    int patterns_before; /* that start before it */
} InlineRule;

typedef struct {
    InlineRule *items;
    size_t count, capacity, size;
} InlineRules;

bool inline_rules_begin(InlineRules *rules, int64_t line, int patterns_before, Error *error);

/* Adds a line, or a later piece of one, to the last rule. */
bool inline_rules_append(InlineRules *rules, const char *text, bool continues, Error *error);

/* The rule of this name that goes with a pattern, counted from 1; or NULL. */
const InlineRule *inline_rules_find(const InlineRules *rules, const char *name, int pattern);
void inline_rules_free(InlineRules *rules);
