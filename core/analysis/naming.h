/* An object's apgcode: the shortest, and then the first in ASCII, over its phases and over the
 * orientations in which its rule plays the same. It is read at (0, 0) in generation 0, so under a
 * rule that minds the time or the place, only some phases will do, and it may start with gaps. */
#pragma once

#include "core/analysis/object.h"

enum { APGCODE_SIZE = 1024 };

/* What follows the kind and its '_'. Empty for an object that is too large. */
typedef struct {
    char text[APGCODE_SIZE - 32];
} CellCode;

/* Start from zeroes, but for the spec of the object's world and its first phase's generation. */
typedef struct {
    WorldSpec spec;
    int64_t generation;
    CellCode best[MAX_ORIENTATIONS]; /* for each of the rule's symmetries */
    size_t population;
    int64_t phases;       /* in the period that the code tells of, or so far */
    uint64_t first_shape; /* a digest */
    bool has_come_round;

    /* A rule with a period shows even a still life in several phases. */
    bool has_changed;
    uint64_t first_digest;
} Naming;

/* Takes the phases in order. Species are left out; other states make a layer for each bit. */
void naming_add_phase(Naming *naming, const Cells *phase);

/* An object that is too large, or that would not work alone on the plane, gets Catagolue's "ov_"
 * and only its kind. */
bool naming_finish(Naming *naming, bool moves, char code[APGCODE_SIZE], Task *task);

/* All of that, for an object whose phases are at hand. */
bool naming_of_object(const Object *object, WorldSpec spec, int64_t generation,
                      char code[APGCODE_SIZE], Task *task);

/* For cells that need not come back. */
CellCode naming_of_shape(const Cells *cells, WorldSpec spec);
