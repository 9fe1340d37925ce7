/* The text of a @TABLE. Whatever Golly accepts is read as Golly reads it. */
#pragma once

#include "cursor.h"
#include "table.h"

/* Starts from zeroes, at the line that opens the section. */
bool table_read(Table *table, Cursor *cursor);
