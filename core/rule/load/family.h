/* Asking a module for a member of its family, and serving it while it works. */
#pragma once

#include "core/rule/load/module.h"
#include "core/rule/load/rule_path.h"

typedef struct {
    LifeRule *rule;   /* NULL if the name is not the family's, or is invalid */
    bool is_invalid;  /* and then the error says why */
    uint64_t sources; /* a hash of the files that it has read */
} Member;

Member family_open(const Module *module, const char *name, const RulePath *path, Error *error);
void family_close(const Module *module, Member member);
