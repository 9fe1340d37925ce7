#include "core/session/value.h"

#include "core/base/str.h"

#include <stdlib.h>

/* The one string that a value may point to. */
static const char **string_of(Value *value)
{
    return value->type == VALUE_TEXT        ? &value->text
           : value->type == VALUE_RULE      ? &value->rule.name
           : value->type == VALUE_OVERRIDES ? &value->overrides.rule
                                            : NULL;
}

static bool value_copy(Value *copy, const Value *value)
{
    Value own = *value;
    const char **string = string_of(&own);
    if (string && *string && !(*string = str_duplicate(*string)))
        return false;
    if (own.type == VALUE_RULE && own.rule.open)
        rule_retain(own.rule.open);
    if (own.type == VALUE_OVERRIDES && own.overrides.picture_rule)
        rule_retain(own.overrides.picture_rule);
    if (own.type == VALUE_NOTES)
        own.notes = notes_retain(&value->notes);
    *copy = own;
    return true;
}

bool values_copy(Value copies[MAX_ARGUMENTS + 1], const Value *values)
{
    memset(copies, 0, (MAX_ARGUMENTS + 1) * sizeof *copies);
    for (int i = 0; values && i < MAX_ARGUMENTS && values[i].type != VALUE_NONE; i++)
        if (!value_copy(&copies[i], &values[i])) {
            values_free(copies);
            return false;
        }
    return true;
}

void values_free(Value *values)
{
    while (values->type != VALUE_NONE)
        value_free(values++);
}

void value_free(Value *value)
{
    /* Strings are const for the sake of those that are only borrowed. */
    union {
        const char *borrowed;
        char *own;
    } string = {string_of(value) ? *string_of(value) : NULL};
    free(string.own);

    switch (value->type) {
    case VALUE_RULE:
        rule_release(value->rule.open);
        break;
    case VALUE_OVERRIDES:
        rule_release(value->overrides.picture_rule);
        break;
    case VALUE_PROOF:
        free(value->proof);
        break;
    case VALUE_NOTES:
        notes_free(&value->notes);
        break;
    case VALUE_PREVIEW:
        preview_free(value->preview);
        break;
    case VALUE_PATTERN_LIST:
        pattern_list_free(&value->patterns);
        break;
    case VALUE_FINDINGS:
        identity_free(value->findings.identity);
        object_names_free(&value->findings.names);
        rule_release(value->findings.rule);
        break;
    case VALUE_GAME:
        game_free(value->game);
        break;
    default:
        break;
    }
    value->type = VALUE_NONE;
}

const char *value_type_name(ValueType type)
{
    static const char *const names[] = {
        [VALUE_NONE] = "nothing",
        [VALUE_NUMBER] = "a whole number",
        [VALUE_REAL] = "a number",
        [VALUE_TEXT] = "a text",
        [VALUE_AREA] = "an area",
        [VALUE_GRID] = "a grid",
        [VALUE_SOUP] = "a soup",
        [VALUE_SEGMENT] = "a line of cells",
        [VALUE_PLACEMENT] = "a place",
        [VALUE_RULE] = "a rule",
        [VALUE_OVERRIDES] = "options for loading",
        [VALUE_IMAGE] = "options for a picture",
        [VALUE_NOTES] = "comments",
    };
    return (int)type < LENGTH(names) ? names[type] : "a result";
}
