#include "core/rule/build/rule_template.h"

#include "core/base/str.h"

/* The files in rules/templates, embedded by the build. */
extern const char rule_template_next[], rule_template_range[], rule_template_sum[],
    rule_template_chance[], rule_template_block[];

static const RuleTemplate templates[] = {
    {"next", "3 × 3", "A cell sees its eight neighbours, as in Life.", rule_template_next},
    {"range", "Range", "A cell looks at any cell within a few squares.", rule_template_range},
    {"sum", "Sum", "A cell sees a weighted sum over a wide area, as in Lenia.", rule_template_sum},
    {"chance", "Chance", "Cells change by chance, with sliders for the odds.",
     rule_template_chance},
    {"block", "Blocks", "Cells move about in blocks of 2 × 2, as sand does.", rule_template_block},
};

const RuleTemplate *rule_template_at(int index)
{
    return index >= 0 && index < LENGTH(templates) ? &templates[index] : NULL;
}

const RuleTemplate *rule_template_find(const char *key, Error *error)
{
    for (int i = 0; i < LENGTH(templates); i++)
        if (str_equal_nocase(key, templates[i].key))
            return &templates[i];
    error_set(error, "there is no kind of rule called \"%.100s\"; the kinds are", key);
    for (int i = 0; i < LENGTH(templates); i++)
        str_append(error->message, MESSAGE_SIZE, "%s %s", i ? "," : "", templates[i].key);
    return NULL;
}
