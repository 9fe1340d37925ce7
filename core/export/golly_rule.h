/* A rule as a Golly .rule file: a @TREE, with the colours and names of the states. */
#pragma once

#include "core/base/task.h"
#include "core/rule/rule.h"

/* What Golly will know the rule by: its name in pattern files, if that will do for a file. */
Path golly_rule_name(const Rule *rule);

/* Replaces a file only if an earlier export wrote it. */
bool golly_rule_save(const char *path, const Rule *rule, Task *task);
