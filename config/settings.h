/* What life.ini sets. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define SPEED_MAX 0.0

enum { THEME_DARK, THEME_LIGHT };
enum { COLOR_AUTO = -1, SETTING_TEXT_SIZE = 256 };

typedef struct {
    int64_t grid_width, grid_height;
    int64_t edges; /* the position of its word among wrap, dead and unbounded */
    char rule[SETTING_TEXT_SIZE];
    int64_t rule_line; /* in life.ini, or 0: only later is it known whether the rule exists */
    double speed;
    int64_t threads, memory_mb;
    double density;
    int64_t window_width, window_height;
    double scale; /* 0: auto */
    int64_t theme;
    int64_t background, cell, grid_lines; /* 0xRRGGBB */
} Settings;

typedef enum { KIND_INTEGER, KIND_REAL, KIND_WORD, KIND_TEXT, KIND_COLOR } SettingKind;

typedef struct {
    const char *section, *key;
    SettingKind kind;
    size_t offset;
    double least, most;
    const char *words[4]; /* the choices; or, for a number, the word that stands for 0 */
} Setting;

/* In the order of the default file, and NULL past the end. */
const Setting *setting_at(int index);
const Setting *setting_find(const char *section, const char *key);

/* False, with nothing changed, if the text is not a value that the setting accepts. */
bool setting_parse(const Setting *setting, const char *text, Settings *settings);

typedef struct {
    char text[SETTING_TEXT_SIZE];
    bool is_number;
} SettingText;

/* The value as life.ini would have it. */
SettingText setting_show(const Setting *setting, const Settings *settings);

/* "a whole number from 1 to 1048576" */
SettingText setting_accepts(const Setting *setting);
