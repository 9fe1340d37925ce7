/* Asking a module for a member of its family, and serving it while it works. */
#pragma once

#include "core/rule/load/module.h"
#include "core/rule/load/rule_path.h"
#include "core/rule/load/rule_source.h"

typedef struct {
    LifeRule *rule;   /* NULL if the name is not the family's, or is invalid */
    bool is_invalid;  /* and then the error says why */
    uint64_t sources; /* a hash of the files that it has read */
    char *own_text;   /* if it came with a pattern, the .rule text that goes wherever that does */

    /* If it was read from a .rule file with icons: what follows "@ICONS", which is on this line. */
    char *icons;
    int icon_line;
} Member;

Member family_open(const Module *module, const char *name, const RulePath *path, Error *error);

/* The same, with the files of `source` in place of those in the rules folders. */
Member family_open_source(const Module *module, const RuleSource *source, Error *error);

void family_close(const Module *module, Member member);
