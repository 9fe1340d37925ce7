/* What the first lines of a pattern say about it, without reading its cells. */
#pragma once

/* Start from zeroes. What is not said stays "". */
typedef struct {
    char name[80], sentence[240], rule[80];
    char apgcode[64]; /* from a comment that holds only that */
} Summary;

/* The line has no indentation, and may be followed by others. */
void summary_take_line(Summary *summary, const char *line);
