/* A loaded rule module. It stays loaded for as long as anything holds a reference. */
#pragma once

#include "error.h"
#include "file.h"

#include <life/rule.h>

typedef struct Module Module;

/* Runs the file's code. The error message starts with the path. */
Module *module_load(const char *path, Error *error);

/* Any thread may retain and release. */
Module *module_retain(Module *module);
void module_release(Module *module);

const char *module_path(const Module *module);

/* The module's descriptor, with the fields that it is too old to have set to zero. */
const LifeModule *module_descriptor(const Module *module);

/* Likewise for a member that its family lists. False past the last. */
bool module_read_listing(const Module *module, uint32_t index, LifeListing *listing);

/* Likewise for one of its rules, which is also checked for what the header requires. */
bool module_read_rule(const LifeRule *given, LifeRule *rule, Error *error);
