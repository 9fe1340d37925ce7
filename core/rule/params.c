#include "core/rule/params.h"

#include "core/base/number.h"
#include "core/base/str.h"

#include <float.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define NAME_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_"
#define SEPARATORS " \t,;"

/* A float of this size or more has no fraction. */
static const float ALWAYS_WHOLE = 1 << 23;

static float rounded(float value)
{
    if (!(value > -ALWAYS_WHOLE && value < ALWAYS_WHOLE))
        return value;
    return (float)(int32_t)(value + (value < 0 ? -0.5 : 0.5));
}

static bool accepts(const Param *param, float value)
{
    return value >= param->least && value <= param->most &&
           (!param->is_whole || rounded(value) == value);
}

float params_nearest(const Param *param, float value)
{
    value = value >= param->least ? MIN(value, param->most) : param->least;
    return param->is_whole ? rounded(value) : value;
}

static int index_of(ParamList list, const char *name)
{
    for (int i = 0; i < list.count; i++)
        if (str_equal_nocase(list.params[i].name, name))
            return i;
    return -1;
}

static bool read_param(ParamList earlier, const LifeParam *given, Param *param, Error *error)
{
    const char *name = given->name ? given->name : "";
    if (!*name || name[strspn(name, NAME_CHARACTERS)] || strlen(name) >= PARAM_NAME_SIZE)
        return fail(error, "its name must be 1 to %d letters, digits and '_'", PARAM_NAME_SIZE - 1);
    if (str_equal_nocase(name, "seed") || index_of(earlier, name) >= 0)
        return fail(error, "that name is taken");
    *param = (Param){.initial = (float)given->initial,
                     (float)given->least,
                     (float)given->most,
                     given->is_whole != 0};
    str_copy(param->name, sizeof param->name, name);
    str_copy(param->description, sizeof param->description,
             given->description ? given->description : "");
    if (!(param->least >= -FLT_MAX && param->most <= FLT_MAX && accepts(param, param->initial) &&
          accepts(param, param->least) && accepts(param, param->most)))
        return fail(error,
                    "its default must lie between its least and its most, and all three "
                    "must be %s",
                    param->is_whole ? "whole numbers" : "finite");
    return true;
}

#define FIRST_PARAM_SIZE (offsetof(LifeParam, description) + sizeof(char *))

bool params_read(const LifeRule *definition, Param params[MAX_PARAMS], int *count, Error *error)
{
    *count = 0;
    /* The entries may be of another release, and longer or shorter than ours. */
    for (const LifeParam *it = definition->params; it && it->size;
         it = (const void *)((const char *)it + it->size), ++*count) {
        if (*count == MAX_PARAMS || it->size < FIRST_PARAM_SIZE)
            return fail(error, "the rule %s may have up to %d LIFE_PARAM entries, ended by {0}",
                        definition->name, MAX_PARAMS);
        LifeParam given = {0};
        memcpy(&given, it, MIN(it->size, sizeof given));
        if (!read_param((ParamList){.params = params, *count}, &given, &params[*count], error)) {
            error_prefix(error, "the parameter \"%.40s\" of %s", it->name ? it->name : "",
                         definition->name);
            return false;
        }
    }
    return true;
}

Tuning params_initial(ParamList list)
{
    Tuning tuning = {0};
    for (int i = 0; i < list.count; i++)
        tuning.values[i] = list.params[i].initial;
    return tuning;
}

ValueText params_value_text(float value)
{
    ValueText shortest;
    for (int digits = FLT_DIG; digits <= FLT_DECIMAL_DIG; digits++) {
        str_format(shortest.text, sizeof shortest.text, "%.*g", digits, (double)value);
        if (strtof(shortest.text, NULL) == value)
            break;
    }
    return shortest;
}

static bool refuse_value(ParamList list, const Param *param, const char *given, Error *error)
{
    return fail(error, "in %s, %s must be a %snumber from %s to %s, not \"%.40s\"", list.rule_name,
                param->name, param->is_whole ? "whole " : "", params_value_text(param->least).text,
                params_value_text(param->most).text, given);
}

bool params_check(ParamList list, const float *values, Error *error)
{
    for (int i = 0; i < list.count; i++)
        if (!accepts(&list.params[i], values[i]))
            return refuse_value(list, &list.params[i], params_value_text(values[i]).text, error);
    return true;
}

const char *params_find(const char *text)
{
    const char *open = strrchr(text, '(');
    return open && open > text ? open : NULL;
}

static bool refuse_name(ParamList list, const char *name, Error *error)
{
    if (!list.count && !list.takes_seed)
        return fail(error, "%s has no parameters, so \"%.40s\" cannot be set", list.rule_name,
                    name);
    error_set(error, "%s has no parameter \"%.40s\"; it takes", list.rule_name, name);
    int total = list.count + list.takes_seed;
    for (int i = 0; i < total; i++)
        str_append(error->message, MESSAGE_SIZE, "%s %s",
                   !i              ? ""
                   : i + 1 < total ? ","
                                   : " and",
                   i < list.count ? list.params[i].name : "seed");
    return false;
}

/* `given` has a bit for each parameter that has been set, and after those one for the seed. */
static bool set(ParamList list, const char *name, const char *value, Tuning *tuning,
                uint64_t *given, Error *error)
{
    bool is_seed = list.takes_seed && str_equal_nocase(name, "seed");
    int index = is_seed ? MAX_PARAMS : index_of(list, name);
    if (index < 0)
        return refuse_name(list, name, error);
    if (*given >> index & 1)
        return fail(error, "in %s, %s is given twice", list.rule_name, name);
    *given |= UINT64_C(1) << index;
    if (is_seed) {
        tuning->has_seed = true;
        return number_parse_unsigned(value, &tuning->seed) ||
               fail(error, "in %s, seed must be a whole number from 0 to 2^64 - 1, not \"%.40s\"",
                    list.rule_name, value);
    }
    char *end;
    tuning->values[index] = strtof(value, &end);
    return (end > value && !*end && accepts(&list.params[index], tuning->values[index])) ||
           refuse_value(list, &list.params[index], value, error);
}

/* A comma between digits stays in its word, so that 0,5 is refused as a number. */
static const char *take_word(const char *text, char *word, size_t size)
{
    size_t length = strcspn(text, SEPARATORS "=)");
    while (text[length] == ',' && str_is_digit(text[length + 1]))
        length += 1 + strcspn(text + length + 1, SEPARATORS "=)");
    str_format(word, size, "%.*s", (int)length, text);
    return str_skip_space(text + length);
}

bool params_parse(ParamList list, const char *text, Tuning *tuning, Error *error)
{
    uint64_t given = 0;
    for (text++; *(text += strspn(text, SEPARATORS)) && *text != ')';) {
        char name[RULE_TEXT_SIZE], value[RULE_TEXT_SIZE] = "";
        text = take_word(text, name, sizeof name);
        if (*text == '=')
            text = take_word(str_skip_space(text + 1), value, sizeof value);
        if (!set(list, name, value, tuning, &given, error))
            return false;
    }
    return (*text && !*str_skip_space(text + 1)) ||
           fail(error, "the parameters of %s must end with \")\"", list.rule_name);
}

void params_append(char *text, size_t size, ParamList list, const Tuning *tuning)
{
    char before = '(';
    for (int i = 0; i < list.count; i++)
        if (tuning->values[i] != list.params[i].initial) {
            str_append(text, size, "%c%s=%s", before, list.params[i].name,
                       params_value_text(tuning->values[i]).text);
            before = ',';
        }
    if (list.takes_seed)
        str_append(text, size, "%cseed=%" PRIu64, before, tuning->seed);
    if (list.takes_seed || before == ',')
        str_append(text, size, ")");
}
