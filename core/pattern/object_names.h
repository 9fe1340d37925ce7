/* The names of a rule's objects, by their apgcodes. They come from the patterns in the library that
 * give their code, and from the bundled lists. Start from zeroes. */
#pragma once

#include "core/rule/catalog/catalog.h"

typedef struct {
    struct ObjectName {
        char code[96], name[80];
    } * items;
    size_t count, capacity;
} ObjectNames;

/* What cannot be read is left out. */
void object_names_load(ObjectNames *names, const Catalog *catalog, const Rule *rule);
void object_names_free(ObjectNames *names);

/* NULL if it has none. A code without its kind and its '_' stands for a shape that does not last.
 */
const char *object_names_find(const ObjectNames *names, const char *code);
