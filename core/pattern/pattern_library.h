/* The pattern library: the files in the user's own folder and beside the modules, and collections
 * elsewhere. */
#pragma once

#include "core/pattern/library_contents.h"
#include "core/rule/catalog/catalog.h"

/* Where the user's own patterns go, or "". */
Path pattern_library_own_folder(void);

/* The user's patterns and the bundled ones, all skimmed. What cannot be read is left out. */
void pattern_library_scan(PatternLibrary *library, const Catalog *catalog);

/* The collections too. To be quick, it skims only the bundled patterns. */
void pattern_library_list(PatternLibrary *library, const Catalog *catalog, Task *task);
void pattern_library_describe(PatternLibrary *library, size_t index, const Summary *summary);

void pattern_library_free(PatternLibrary *library);

static inline bool pattern_library_is_own(const LibraryItem *item)
{
    return item->source == FROM_OWN || item->source == FROM_ADDED;
}

/* Whether it is for this rule, or for the one that this has added species or traces to. */
bool pattern_library_suits(const LibraryItem *item, const Rule *rule);
