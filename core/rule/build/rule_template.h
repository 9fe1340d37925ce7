/* The working rules that an author starts from, one of each kind. */
#pragma once

#include "core/base/error.h"

/* What a template's text has wherever the rule's name goes. */
#define RULE_TEMPLATE_NAME "TEMPLATE"

typedef struct {
    const char *key;   /* for a command line: "block" */
    const char *label; /* for a button: "Blocks" */
    const char *sentence;
    const char *text;
} RuleTemplate;

/* The plainest is first. NULL past the last. */
const RuleTemplate *rule_template_at(int index);

/* By its key, in any case. The error lists the keys. */
const RuleTemplate *rule_template_find(const char *key, Error *error);
