/* From nothing to a module of one's own. */
#pragma once

#include "core/base/path.h"
#include "core/os/subprocess.h"
#include "core/rule/build/rule_template.h"
#include "core/rule/vet/vet.h"

/* Whether it will do as the name of a rule, of its files, and in Golly. */
bool rule_build_check_name(const char *name, Error *error);

/* Writes a working rule to NAME.c in a folder, unless that exists. */
bool rule_build_new_source(const RuleTemplate *template, const char *folder, const char *name,
                           Path *source, Error *error);

/* The same from the file `original`, with its rule renamed and without a notation. */
bool rule_build_copy_source(const char *original, const char *original_name, const char *folder,
                            const char *name, Path *source, Error *error);

/* The file that a module was last built from, if that is still there; or else NAME.c beside it,
 * which may not exist. It reads the disk. */
Path rule_build_find_source(const char *module);

/* Whether a file's name is that of C or C++ source. */
bool rule_build_takes(const char *source);

/* Both keep debug symbols, but only the second leaves every variable for a debugger to show. */
typedef enum { BUILD_FAST, BUILD_FOR_DEBUGGER } BuildStyle;

typedef struct {
    Path module;
    Ending compiler; /* with its warnings and errors */
    Verdict verdict; /* of a module that was built: what was checked, and how it runs */
} Build;

/* Compiles into the user's rules folder, with $CC or cc, or for C++ with $CXX or c++. The module
 * appears whole and checked, or else the old one stays and the error names the fault. `library` is
 * the program's own folder. */
bool rule_build(const char *source, const char *library, BuildStyle style, Build *build,
                Task *task);
