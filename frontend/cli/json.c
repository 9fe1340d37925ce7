#include "frontend/cli/json.h"

#include "core/base/printable.h"
#include "core/base/utf8.h"

#include <inttypes.h>

static void put_string(FILE *stream, const char *text)
{
    fputc('"', stream);
    while (*text) {
        const char *start = text;
        uint32_t code = utf8_next(&text);
        if (printable_is_control(code) || !utf8_length(start))
            fprintf(stream, "\\u%04" PRIx32, code);
        else
            fprintf(stream, "%s%.*s", code == '"' || code == '\\' ? "\\" : "", (int)(text - start),
                    start);
    }
    fputc('"', stream);
}

static void put_break(Json *json)
{
    if (json->needs_break)
        fprintf(json->stream, "\n%*s", json->indent, "");
    json->needs_break = false;
}

static void begin_value(Json *json, const char *key)
{
    if (json->needs_comma)
        fputs(json->needs_break ? "," : ", ", json->stream);
    json->needs_comma = true;
    put_break(json);
    if (key) {
        put_string(json->stream, key);
        fputs(": ", json->stream);
    }
}

static void begin_level(Json *json, const char *key, bool is_array)
{
    begin_value(json, key);
    fputc(is_array ? '[' : '{', json->stream);
    json->arrays = json->arrays << 1 | is_array;
    json->depth++;
    json->needs_comma = false;
}

void json_object(Json *json, const char *key)
{
    begin_level(json, key, false);
}

void json_array(Json *json, const char *key)
{
    begin_level(json, key, true);
}

void json_end(Json *json)
{
    put_break(json);
    fputc(json->arrays & 1 ? ']' : '}', json->stream);
    json->arrays >>= 1;
    json->needs_comma = true;
    if (--json->depth == 0)
        fputc('\n', json->stream);
}

void json_string(Json *json, const char *key, const char *text)
{
    begin_value(json, key);
    if (text)
        put_string(json->stream, text);
    else
        fputs("null", json->stream);
}

void json_null(Json *json, const char *key)
{
    json_string(json, key, NULL);
}

void json_integer(Json *json, const char *key, int64_t value)
{
    begin_value(json, key);
    fprintf(json->stream, "%" PRId64, value);
}

void json_number(Json *json, const char *key, const char *digits)
{
    begin_value(json, key);
    fputs(digits, json->stream);
}

void json_break(Json *json, int indent)
{
    json->needs_break = true;
    json->indent = indent;
}

void json_real(Json *json, const char *key, double value)
{
    char digits[32];
    snprintf(digits, sizeof digits, "%.6g", value);
    json_number(json, key, digits);
}
