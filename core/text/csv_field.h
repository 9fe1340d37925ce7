/* Anybody's text in a CSV file, so that a spreadsheet shows it and does not obey it. */
#pragma once

#include "core/text/writer.h"

/* With the comma before it. */
void csv_field_write(Writer *writer, const char *text);
