/* Finds the cells in a picture that shows each as a square of many pixels. */
#pragma once

#include "core/pattern/png.h"

/* Cell (i, j) is told by the pixel (x + i * size, y + j * size). */
typedef struct {
    int size, x, y;
} Enlargement;

/* Here the pixels are states. A picture that is no enlargement has a size of 1. The squares may
 * have lines or gaps between them, and those at the edges may be cut. */
bool enlargement_find(InkPicture states, Enlargement *found, Error *error);
