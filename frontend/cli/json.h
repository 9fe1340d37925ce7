/* Prints one JSON value, piece by piece. Start from `Json json = {.stream = stdout}`.
 * A `key` names a value within an object, and is NULL elsewhere. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct {
    FILE *stream;
    int depth;       /* up to 64 */
    uint64_t arrays; /* a bit for each open level, the innermost lowest: whether it is an array */
    bool needs_comma, needs_break;
    int indent;
} Json;

void json_object(Json *json, const char *key);
void json_array(Json *json, const char *key);

/* Closes the innermost object or array. The outermost ends the line. */
void json_end(Json *json);

/* NULL is null. Any bytes will do: controls, and bytes that are not UTF-8, are escaped. */
void json_string(Json *json, const char *key, const char *text);
void json_null(Json *json, const char *key);
void json_integer(Json *json, const char *key, int64_t value);

/* A finite one, to six digits. */
void json_real(Json *json, const char *key, double value);

/* A number that is already written out, as by number_plain. */
void json_number(Json *json, const char *key, const char *digits);

/* Puts what comes next on a new line, after so many spaces. */
void json_break(Json *json, int indent);
