/* A loaded rule module. It stays loaded for as long as anything holds a reference. */
#pragma once

#include "core/os/whole_file.h"

#include <life/rule.h>

enum { RULE_NAME_SIZE = 256 };

typedef struct Module Module;

/* Runs the file's code. The error message starts with the path. */
Module *module_load(const char *path, Error *error);

/* The same from a private copy of `code`, which it takes over if it succeeds. The file at `path`
 * can then be replaced or overwritten, which would crash a process that had loaded it. */
Module *module_load_copy(const char *path, Bytes *code, Error *error);

/* Writes code to a file with a new name, where it can be loaded from. The caller removes it. */
bool module_place_copy(Bytes code, Path *copy, Error *error);

/* Any thread may retain and release. */
Module *module_retain(Module *module);
void module_release(Module *module);

const char *module_path(const Module *module);

/* Whether two modules were loaded from the same code in the same file. */
bool module_is_same(const Module *a, const Module *b);

/* Without data, unless the module was loaded from a copy. */
Bytes module_code(const Module *module);

/* The module's descriptor, with the fields that it is too old to have set to zero. */
const LifeModule *module_descriptor(const Module *module);

/* Likewise for a member that its family lists. False past the last. */
bool module_read_listing(const Module *module, uint32_t index, LifeListing *listing);

/* Likewise for one of its rules, which is also checked for what the header requires. */
bool module_read_rule(const LifeRule *given, LifeRule *rule, Error *error);

/* Reads the module's one rule. False if `module` is NULL, or has no such rule that is valid. */
bool module_read_single(const Module *module, LifeRule *rule);
