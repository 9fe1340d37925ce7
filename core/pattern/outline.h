/* Parts a text into its patterns, its rules and the words around them, as its lines are read.
 * A format's reader is shown the lines of one pattern, and nothing else. */
#pragma once

#include "core/pattern/inline_rule.h"
#include "core/text/reader.h"

/* How a format's patterns begin and end. Each field is optional. The rest of the text follows
 * each line. Only `starts` is given its indentation, which may be dead cells. */
typedef struct {
    bool (*is_header)(const char *line);
    const char *comment_marks; /* of the comments that come ahead of a pattern */

    /* In a text without headers: no cells follow this line; and after that, cells start here. */
    bool (*ends)(const char *line);
    bool (*starts)(const char *line);
} Layout;

/* Where the first pattern of a text is. */
typedef struct {
    Layout layout;
    int64_t first_line; /* what comes before it is comments, or somebody's words */
    bool has_headers;
} Opening;

typedef struct {
    Reader *reader;
    int number;         /* of the current pattern, from 1 */
    int64_t first_line; /* of that pattern */

    /* Private. */
    Opening opening;
    InlineRules *rules;
    Error *error;
    RuleSection section;
    bool has_begun, has_ended, is_fenced, is_hidden, follows_blank, has_next, repeats;
    int64_t looked_until; /* no comment before this line leads up to a pattern */
    Line line;
} Outline;

/* The reader is at its start. The rules that are passed go to `rules`, unless that is NULL. */
Outline outline_new(Reader *reader, Opening opening, InlineRules *rules, Error *error);

/* False at the end of the pattern, or if the reader has failed. */
bool outline_next(Outline *outline, Line *line);

/* Makes the next call give the same line again. */
void outline_repeat(Outline *outline);

/* Passes over the rest of the pattern, and goes on to the next if there is one. */
bool outline_advance(Outline *outline);

/* What ends a pattern that has been pasted from somewhere, or is followed by a rule. */
bool outline_is_fence(const char *line);
