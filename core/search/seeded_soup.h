/* Soups of 16 x 16 cells that follow from the text of a seed, as on Catagolue. */
#pragma once

#include "core/analysis/cells.h"

enum { MAX_ROOT_LENGTH = 200, SEED_SIZE = MAX_ROOT_LENGTH + 24 };

/* A turn or a mirror image, and then a shift. */
typedef struct {
    Orientation way;
    int8_t dx, dy;
} Motion;

typedef struct {
    const char *name;  /* "D2_+1" */
    const char *words; /* "A mirror through cells" */
    Motion motions[2]; /* the soup is closed under these; one of zeroes does nothing */
} SoupSymmetry;

/* The first is C1, and the last has no name. */
extern const SoupSymmetry soup_symmetries[];

/* The error lists the names. */
const SoupSymmetry *soup_symmetry_find(const char *name, Error *error);

/* Whether soups keep it as they evolve. */
bool soup_symmetry_suits(const SoupSymmetry *symmetry, const Traits *traits);

/* In place of what `cells` held. On the plane, the square that the seed fills starts at (0, 0). On
 * a grid with sides, the soup is in the middle. */
bool seeded_soup(Cells *cells, const char *seed, const SoupSymmetry *symmetry, Grid grid,
                 Error *error);

/* The same as RLE that names the seed, for the caller to free. */
char *seeded_soup_text(const char *seed, const SoupSymmetry *symmetry, WorldSpec spec, Task *task);
