/* From nothing to a module of one's own. */
#pragma once

#include "core/base/path.h"
#include "core/os/subprocess.h"
#include "core/rule/vet/vet.h"

/* Whether it will do as the name of a rule, of its files, and in Golly. */
bool rule_build_check_name(const char *name, Error *error);

/* Writes a working rule to NAME.c in a folder, unless that exists. */
bool rule_build_new_source(const char *folder, const char *name, Path *source, Error *error);

typedef struct {
    Path module;
    Ending compiler; /* with its warnings and errors */
    Verdict verdict; /* of a module that was built: what was checked, and how it runs */
} Build;

/* Compiles into the user's rules folder with $CC or cc. The module appears whole and checked, or
 * else the old one stays and the error names the fault. `library` is the program's own folder. */
bool rule_build(const char *source, const char *library, Build *build, Task *task);
