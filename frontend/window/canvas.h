/* The board on the screen: drawing on it, panning and zooming. */
#pragma once

#include "app.h"

/* First, so that all else lies over it. */
void canvas_draw(App *app, Rect rect);

/* Last, to get the input that nothing over it has taken. */
void canvas_take_input(App *app, Rect rect);

/* Shows a grid of ordinary size whole, and otherwise the pattern. */
void canvas_fit(App *app);
void canvas_fit_pattern(App *app);

/* Keeps a pattern on the plane in view, unless the player has moved the camera. */
void canvas_follow(App *app);

/* About the middle. */
void canvas_zoom(App *app, int steps);

/* The cell under the pointer, if that is over the grid. */
bool canvas_pointed_cell(const App *app, int64_t *x, int64_t *y);
