/* A rule's parameters and seed, and their text: the brackets of ForestFire(growth=0.02,seed=7). */
#pragma once

#include "core/base/error.h"

#include <life/rule.h>

enum { MAX_PARAMS = LIFE_MAX_PARAMS, PARAM_NAME_SIZE = 24 };

/* Room for a rule's name with every parameter and a seed. */
enum { RULE_TEXT_SIZE = 2048 };

typedef struct {
    char name[PARAM_NAME_SIZE];
    char description[160];
    float initial, least, most;
    bool is_whole;
} Param;

/* What can be set in a rule. */
typedef struct {
    const char *rule_name;
    const Param *params;
    int count;
    bool takes_seed;
} ParamList;

typedef struct {
    float values[MAX_PARAMS];
    uint64_t seed;
    bool has_seed;
} Tuning;

/* Copies and checks the parameters that a module gives. */
bool params_read(const LifeRule *definition, Param params[MAX_PARAMS], int *count, Error *error);

/* Every default, and no seed. */
Tuning params_initial(ParamList list);

/* Whether each value is one that its parameter accepts. */
bool params_check(ParamList list, const float *values, Error *error);

/* The accepted value that is nearest to a number. */
float params_nearest(const Param *param, float value);

/* Where the brackets at the end of a rule's text open, or NULL. */
const char *params_find(const char *text);

/* Reads those brackets. What they leave out stays as it is. */
bool params_parse(ParamList list, const char *text, Tuning *tuning, Error *error);

/* Appends the brackets, without the values that are defaults. They read back exactly. */
void params_append(char *text, size_t size, ParamList list, const Tuning *tuning);

typedef struct {
    char text[24];
} ValueText;

/* The shortest text that reads back as this value. */
ValueText params_value_text(float value);
