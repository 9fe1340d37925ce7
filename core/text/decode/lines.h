/* Looking through the lines of a text in memory, whatever ends them. */
#pragma once

#include <stdbool.h>
#include <string.h>

static inline size_t line_length(const char *text)
{
    return strcspn(text, "\r\n");
}

/* Past the spaces and tabs. */
static inline const char *line_skip_blanks(const char *text)
{
    while (*text == ' ' || *text == '\t')
        text++;
    return text;
}

/* Whether nothing but those is left of the line. */
static inline bool line_is_blank(const char *text)
{
    text = line_skip_blanks(text);
    return !*text || *text == '\r' || *text == '\n';
}

/* Where the next line starts, or the end of the text. */
static inline const char *line_after(const char *text)
{
    text += line_length(text);
    return text + (text[0] == '\r' && text[1] == '\n' ? 2 : text[0] != '\0');
}

/* The same, past its indentation. */
static inline const char *line_next(const char *text)
{
    return line_skip_blanks(line_after(text));
}

static inline bool line_starts_with_any(const char *line, const char *marks)
{
    while (*marks && *marks != *line)
        marks++;
    return *marks;
}
