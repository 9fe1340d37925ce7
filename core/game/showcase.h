/* A rule shown off: the board that it starts from, played in a small picture. */
#pragma once

#include "core/game/clip.h"
#include "core/pattern/pattern_library.h"
#include "core/world/soup.h"

/* A rule starts from the first pattern that the library has for it, a bundled one if there is any.
 * With NULL, it starts from this soup, which fills this grid. */
const LibraryItem *showcase_pattern(const PatternLibrary *library, const CatalogEntry *entry);
Grid showcase_grid(void);
Soup showcase_soup(uint64_t seed);

/* Start from zeroes, a rule's name and its pattern's path or "". One thread at a time may use it.
 */
typedef struct {
    char rule[RULE_NAME_SIZE];
    Path pattern;

    /* Private. */
    World *world;
    Area view;
    int64_t start;
} Showcase;

/* Plays on a little, and starts over when it has died out, left the picture or gone on for long.
 * The picture has about `longest` samples each way at most, and is for the caller to free. */
Preview *showcase_next(Showcase *showcase, Runtime *runtime, int longest, Task *task);

void showcase_free(Showcase *showcase);
