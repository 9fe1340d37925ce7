/* A stand-in for inih, for `./dev windows` alone. It reads the plain lines that config.c feeds it:
 * "[section]" and "key = value". */
#include <ini.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { LINE_SIZE = 200 };

static bool parse_line(const char *line, char section[LINE_SIZE], ini_handler handler, void *user)
{
    char key[LINE_SIZE], value[LINE_SIZE] = "";
    if (line[0] == '[')
        return strchr(line, ']') && sscanf(line, "[%199[^]]", section) == 1;
    if (!strchr(line, '=') || sscanf(line, "%199[^= ] = %199[^\n]", key, value) < 1)
        return !line[0];
    return handler(user, section, key, value);
}

int ini_parse_string(const char *string, ini_handler handler, void *user)
{
    return !parse_line(string, (char[LINE_SIZE]){""}, handler, user);
}

int ini_parse_stream(ini_reader reader, void *stream, ini_handler handler, void *user)
{
    char line[LINE_SIZE], section[LINE_SIZE] = "";
    int first_bad = 0;
    for (int number = 1; reader(line, LINE_SIZE, stream); number++)
        if (!parse_line(line, section, handler, user) && !first_bad)
            first_bad = number;
    return first_bad;
}
