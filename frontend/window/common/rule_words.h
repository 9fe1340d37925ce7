/* A rule's workings, for somebody who is new to them. */
#pragma once

#include "core/rule/rule.h"

typedef struct {
    char text[160];
} RuleWords;

/* "Each round, every cell looks at its eight neighbours, and all change at once." */
RuleWords rule_words_of(const Rule *rule);
