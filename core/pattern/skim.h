/* A glance at a pattern file. Reading the files properly would take too long for a collection. */
#pragma once

#include "core/pattern/summary.h"
#include "core/rule/catalog/catalog.h"

/* From the start of the file. It has a name and a rule in any case, and the rule is without its
 * values and as catalog_spell gives it. */
Summary skim_file(const char *path, int64_t size, const Catalog *catalog);
