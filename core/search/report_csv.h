/* A search's census as a table, a row for each kind of object. */
#pragma once

#include "core/pattern/object_names.h"
#include "core/search/search.h"
#include "core/text/writer.h"

void report_csv_write(Writer *writer, const Report *report, const SearchPlan *plan,
                      const ObjectNames *names);
