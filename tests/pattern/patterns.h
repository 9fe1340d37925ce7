/* What the tests of patterns share. */
#pragma once

#include "tests/support/fixtures.h"

/* The last one that was read. */
extern Pattern pattern;

LoadOptions usual_options(void);
bool parse_with(const char *text, LoadOptions options);
bool parse(const char *text);
bool load_with(const char *path, LoadOptions options);
bool load(const char *path);

/* Each member is a name and a text. NULL ends them. */
void write_zip(const char *path, const char *const *members);
