/* A forest's squares from the size of a plate up, whatever its leaves are. What makes a square
 * takes from the forest's headroom. */
#pragma once

#include "core/base/interner.h"
#include "core/world/tree/forest.h"

Square plates_make(Forest *forest, const Plate *plate);
void plates_read(const Forest *forest, Square square, Plate *plate);

Square plates_make_block(Forest *forest, const uint64_t *block);
void plates_read_block(const Forest *forest, Square square, uint64_t *block);

/* Numbers the distinct squares under `root` that are not empty, down to plates, each after its
 * children. A key is the square and then its level. */
bool plates_list(const Forest *forest, Square root, int level, Interner *list, Error *error);

/* The number that plates_list gave a square. */
static inline size_t plates_listed(const Interner *list, Square square, int level)
{
    return (size_t)interner_find(list, (Key){{square, (uint32_t)level}});
}
