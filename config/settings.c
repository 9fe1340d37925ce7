#include "config/settings.h"

#include "core/base/basics.h"
#include "core/base/number.h"
#include "core/base/str.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define FIELD(name) offsetof(Settings, name)

/* The defaults are in life.ini, beside this file. */
static const Setting table[] = {
    {"grid", "width", KIND_INTEGER, FIELD(grid_width), 1, 1 << 20, {0}},
    {"grid", "height", KIND_INTEGER, FIELD(grid_height), 1, 1 << 20, {0}},
    {"grid", "edges", KIND_WORD, FIELD(edges), 0, 0, {"wrap", "dead", "unbounded"}},
    {"simulation", "rule", KIND_TEXT, FIELD(rule), 0, 0, {0}},
    {"simulation", "speed", KIND_REAL, FIELD(speed), 0.1, 1000000, {"max"}},
    {"simulation", "threads", KIND_INTEGER, FIELD(threads), 0, 64, {0}},
    {"simulation", "memory_mb", KIND_INTEGER, FIELD(memory_mb), 8, 1 << 24, {0}},
    {"random", "density", KIND_REAL, FIELD(density), 0, 1, {0}},
    {"window", "width", KIND_INTEGER, FIELD(window_width), 640, 16384, {0}},
    {"window", "height", KIND_INTEGER, FIELD(window_height), 480, 16384, {0}},
    {"window", "scale", KIND_REAL, FIELD(scale), 1, 4, {"auto"}},
    {"window", "theme", KIND_WORD, FIELD(theme), 0, 0, {"dark", "light"}},
    {"colors", "background", KIND_COLOR, FIELD(background), 0, 0, {0}},
    {"colors", "cell", KIND_COLOR, FIELD(cell), 0, 0, {0}},
    {"colors", "grid", KIND_COLOR, FIELD(grid_lines), 0, 0, {0}},
};

const Setting *setting_at(int index)
{
    return index < LENGTH(table) ? &table[index] : NULL;
}

/* "Memory MB" is memory_mb. */
static bool same_key(const char *typed, const char *key)
{
    for (;; typed++, key++) {
        typed += strspn(typed, " \t_-");
        key += strspn(key, "_");
        if (!*typed || str_lower(*typed) != *key)
            return *typed == *key;
    }
}

const Setting *setting_find(const char *section, const char *key)
{
    section = same_key(section, "colours") ? "colors" : section;
    for (int i = 0; i < LENGTH(table); i++)
        if (same_key(section, table[i].section) && same_key(key, table[i].key))
            return &table[i];
    return NULL;
}

static bool parse_word(const Setting *setting, const char *text, int64_t *index)
{
    for (*index = 0; setting->words[*index]; ++*index)
        if (str_equal_nocase(text, setting->words[*index]))
            return true;
    return false;
}

static bool parse_real(const Setting *setting, const char *text, double *real)
{
    int64_t whole;
    *real = 0;
    if (parse_word(setting, text, &whole))
        return true;
    /* Where a thousand is possible, "1,000" is a thousand. */
    if (setting->most >= 1000 && number_parse(text, &whole))
        *real = (double)whole;
    else if (!number_parse_real(text, real))
        return false;
    return *real >= setting->least && *real <= setting->most;
}

static bool parse_color(const char *text, int64_t *color)
{
    *color = COLOR_AUTO;
    if (str_equal_nocase(text, "auto"))
        return true;
    text += *text == '#' ? 1 : str_after_nocase(text, "0x") ? 2 : 0;
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] || (digits != 3 && digits != 6))
        return false;
    *color = strtol(text, NULL, 16);
    if (digits == 3)
        *color = ((*color & 0xF00) << 8 | (*color & 0xF0) << 4 | (*color & 0xF)) * 0x11;
    return true;
}

static bool parse_integer(const Setting *setting, const char *text, int64_t *integer)
{
    if (setting->kind == KIND_WORD)
        return parse_word(setting, text, integer);
    if (setting->kind == KIND_COLOR)
        return parse_color(text, integer);
    return number_parse(text, integer) && (double)*integer >= setting->least &&
           (double)*integer <= setting->most;
}

bool setting_parse(const Setting *setting, const char *text, Settings *settings)
{
    char *field = (char *)settings + setting->offset;
    int64_t integer;
    double real;
    if (setting->kind == KIND_TEXT && *text)
        str_copy(field, SETTING_TEXT_SIZE, text);
    else if (setting->kind == KIND_REAL && parse_real(setting, text, &real))
        memcpy(field, &real, sizeof real);
    else if (setting->kind != KIND_REAL && parse_integer(setting, text, &integer))
        memcpy(field, &integer, sizeof integer);
    else
        return false;
    return true;
}

SettingText setting_show(const Setting *setting, const Settings *settings)
{
    const char *field = (const char *)settings + setting->offset, *word = NULL;
    SettingText shown = {0};
    int64_t integer;
    double real;
    memcpy(&integer, field, sizeof integer);
    memcpy(&real, field, sizeof real);
    switch (setting->kind) {
    case KIND_INTEGER:
        str_format(shown.text, sizeof shown.text, "%" PRId64, integer);
        break;
    case KIND_REAL:
        str_format(shown.text, sizeof shown.text, "%.10g", real);
        word = real == 0 ? setting->words[0] : NULL;
        break;
    case KIND_WORD:
        word = setting->words[integer];
        break;
    case KIND_TEXT:
        word = field;
        break;
    case KIND_COLOR:
        str_format(shown.text, sizeof shown.text, "#%06x", (unsigned)integer);
        word = integer == COLOR_AUTO ? "auto" : NULL;
        break;
    }
    if (word)
        str_copy(shown.text, sizeof shown.text, word);
    shown.is_number = !word && setting->kind != KIND_COLOR;
    return shown;
}

SettingText setting_accepts(const Setting *setting)
{
    static const char *const kinds[] = {[KIND_INTEGER] = "a whole number",
                                        [KIND_REAL] = "a number",
                                        [KIND_WORD] = "",
                                        [KIND_TEXT] = "a name",
                                        [KIND_COLOR] = "auto or a colour such as #56b4e9"};
    SettingText words = {0};
    str_copy(words.text, sizeof words.text, kinds[setting->kind]);
    if (setting->least < setting->most)
        str_append(words.text, sizeof words.text, " from %.10g to %.10g", setting->least,
                   setting->most);
    if (setting->most == 1)
        str_append(words.text, sizeof words.text, ", or a percentage such as 35%%");
    for (const char *const *word = setting->words; *word; word++)
        str_append(words.text, sizeof words.text, "%s%s",
                   !words.text[0] ? ""
                   : word[1]      ? ", "
                                  : " or ",
                   *word);
    return words;
}
