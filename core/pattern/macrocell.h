/* Golly's macrocell format: a quadtree, a node a line. It is never expanded into cells.
 *
 * Nodes are numbered from 1 and refer to earlier ones; 0 is empty and the last is the root.
 * "level nw ne sw se" is a node. At level 1 the four are states. Files of Life and its kin stop at
 * level 3 instead, with 8 x 8 cells drawn in '.', '*' and '$'. */
#pragma once

#include "core/pattern/format.h"

enum { PICTURE_LEVEL = 3, PICTURE_SIDE = 8 };

bool macrocell_is_header(const char *line);
bool macrocell_read(Loader *loader);
