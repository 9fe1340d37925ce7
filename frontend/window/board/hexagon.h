/* The shape of a hexagonal cell at one size, with a point at the top. Sizes are in pixels. */
#pragma once

#include "frontend/window/board/camera.h"

enum { SMALLEST_HEXAGON = 5 };

typedef struct {
    int width, height, overhang; /* its points reach into the rows above and below */
    uint32_t mask[MAX_CELL_SIZE * (MAX_CELL_SIZE * 4 / 3)];
} Hexagon;

/* `gap` is left between it and its neighbours. False if the camera shows no hexagons that large. */
bool hexagon_make(Hexagon *hexagon, const Camera *camera, int gap);

/* `left` and `top` are those of the cell's box. */
void hexagon_draw(const Hexagon *hexagon, const Painter *painter, int left, int top, Color color);
