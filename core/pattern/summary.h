/* What the first lines of a pattern say about it, without reading its cells. */
#pragma once

#include <stdbool.h>

/* Start from zeroes. What is not said stays "". */
typedef struct {
    char name[80], author[80], rule[80];
    char apgcode[64];      /* from a comment that holds only that */
    char description[480]; /* the first paragraph of comments, or as many sentences as fit */

    /* Private. */
    bool is_described, follows_short_line;
} Summary;

/* The line has no indentation, and may be followed by others. */
void summary_take_line(Summary *summary, const char *line);
