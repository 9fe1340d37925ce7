/* A rule whose notation says no more than which numbers of neighbours give birth and survival: a
 * Life-like or Generations rule without letters. */
#pragma once

#include "core/rule/load/module.h"

typedef struct {
    unsigned births, survivals; /* a bit for each number */
    int neighbours;             /* 8, 6 or 4 */
    bool is_generations;        /* and so has survival first, and no B or S */
    char rest[32];              /* what follows the two, such as "/4" or "HHistory" */
} CountRule;

/* False for any other notation. */
bool count_rule_read(const char *notation, CountRule *rule);
void count_rule_write(const CountRule *rule, char notation[RULE_NAME_SIZE]);
