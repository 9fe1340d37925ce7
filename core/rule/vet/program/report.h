/* What an author is told of a sound rule: how it runs, and what would make it faster. */
#pragma once

#include "core/rule/rule.h"
#include "core/rule/vet/program/rows.h"

/* `tried` counts the calls of its function. */
void report_append(char *text, size_t size, const Rule *rule, const char *values, size_t tried,
                   RowFindings findings);
