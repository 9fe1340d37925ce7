#include "frontend/window/common/count_rule.h"

#include "core/base/str.h"

#include <string.h>

static const char *read_counts(const char *text, unsigned *counts)
{
    for (*counts = 0; *text >= '0' && *text <= '8'; text++)
        *counts |= 1U << (*text - '0');
    return text;
}

static bool is_suffix(const char *text)
{
    return !*text || strcmp(text, "History") == 0 || strcmp(text, "Super") == 0;
}

bool count_rule_read(const char *notation, CountRule *rule)
{
    bool is_generations = rule->is_generations = notation[0] != 'B';
    const char *between = is_generations ? "/" : "/S";
    const char *rest =
        read_counts(notation + !is_generations, is_generations ? &rule->survivals : &rule->births);
    if (strncmp(rest, between, strlen(between)) != 0)
        return false;
    rest = read_counts(rest + strlen(between), is_generations ? &rule->births : &rule->survivals);
    str_copy(rule->rest, sizeof rule->rest, rest);
    if (is_generations && *rest != '/')
        return false;
    rest += is_generations ? 1 + strspn(rest + 1, "0123456789") : 0;
    rule->neighbours = is_suffix(rest) ? 8 : *rest == 'H' ? 6 : *rest == 'V' ? 4 : 0;
    return rule->neighbours == 8 || (rule->neighbours && is_suffix(rest + 1));
}

static void write_counts(char *notation, const char *before, unsigned counts)
{
    str_append(notation, RULE_NAME_SIZE, "%s", before);
    for (int count = 0; count <= 8; count++)
        if (counts >> count & 1)
            str_append(notation, RULE_NAME_SIZE, "%d", count);
}

void count_rule_write(const CountRule *rule, char notation[RULE_NAME_SIZE])
{
    notation[0] = '\0';
    if (rule->is_generations) {
        write_counts(notation, "", rule->survivals);
        write_counts(notation, "/", rule->births);
    } else {
        write_counts(notation, "B", rule->births);
        write_counts(notation, "/S", rule->survivals);
    }
    str_append(notation, RULE_NAME_SIZE, "%s", rule->rest);
}
